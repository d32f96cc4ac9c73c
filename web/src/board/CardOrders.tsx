import * as Popover from "@radix-ui/react-popover";
import type { CardView } from "../api/generated";
import { CardName } from "../cards/Preview";
import { plainText, RichText } from "../cards/RichText";
import { placeOf } from "./names";
import { useTable } from "./table";

export function hasOrders(state: CardView): boolean {
  return !!state.orders || !!state.subroutines;
}

function useSecretOrder() {
  const { view, send } = useTable();
  return (card: string, order: string, on: boolean) => {
    const orders = view.cards[card]?.orders?.map((each) =>
      each.id === order ? { ...each, on } : each,
    );
    send({ type: "secret", card, order, on }, { cards: { [card]: { orders } } });
  };
}

/** What can be done with a card at any time: secret orders, and firing by hand. */
export function CardOrders({ handle, state }: { handle: string; state: CardView }) {
  const [{ send }, order] = [useTable(), useSecretOrder()];
  return (
    <>
      {state.orders && <h3>Secret orders</h3>}
      {state.orders?.map(({ id, label, on }) => (
        <label key={id} className="check hint">
          <input type="checkbox" checked={!!on} onChange={() => order(handle, id, !on)} />
          <span>
            <RichText text={label} />
          </span>
        </label>
      ))}
      {state.subroutines && <h3>Fire by hand, as a correction</h3>}
      {state.subroutines?.map(({ id, text }) => (
        <Popover.Close
          key={id}
          className="button by-hand"
          onClick={() => send({ type: "fire", card: handle, subroutine: id })}
        >
          <span>
            <RichText text={`[subroutine] ${text}`} />
          </span>
        </Popover.Close>
      ))}
    </>
  );
}

/** The game never stops for a hidden card's trigger, so its owner is offered it beforehand. */
export function HiddenTriggers() {
  const [{ view }, order] = [useTable(), useSecretOrder()];
  const offers = Object.entries(view.cards).flatMap(([handle, state]) =>
    (state.orders ?? [])
      .filter((each) => each.id.startsWith("trigger:"))
      .map((each) => ({ handle, card: state.id ?? "", ...each })),
  );
  if (offers.length === 0) return null;
  return (
    <fieldset className="hidden-triggers">
      <legend>Use, when its moment comes:</legend>
      {offers.map(({ handle, card, id, label, on }) => (
        <label key={`${handle} ${id}`} className="check hint" title={plainText(label)}>
          <input type="checkbox" checked={!!on} onChange={() => order(handle, id, !on)} />
          <span>
            <CardName id={card} /> <small>{placeOf(view, handle)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
