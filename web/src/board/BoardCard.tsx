import { CardBack, CardFace, Counters, type Size } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/Preview";
import { ActionMenu } from "./ActionMenu";
import { CardOrders, hasOrders } from "./CardOrders";
import { isCardPick, isLegal, isWorthwhile, offersPlays } from "./choices";
import { useTable } from "./table";

interface Props {
  handle: string;
  size?: Size;
  /** It is a second picture of a card that has its own place elsewhere. */
  copy?: boolean;
}

export function BoardCard({ handle, size = "tile", copy }: Props) {
  const { view, prompt, picks, toggle, answer } = useTable();
  const state = view.cards[handle];
  const catalog = useCatalog();
  const card = catalog.get(state?.id ?? "");
  const preview = usePreview(size === "large" ? undefined : state?.id, state);
  if (!state) return null;

  const choices = prompt?.choices ?? [];
  const plays = prompt && offersPlays(prompt) ? choices.filter((each) => each.card === handle) : [];
  const pick =
    prompt && !offersPlays(prompt)
      ? choices.find(
          (each) =>
            isLegal(each) && (each.host ?? (isCardPick(prompt, each) && each.card)) === handle,
        )
      : undefined;
  const place = pick ? picks.indexOf(pick.id) : -1;
  const name = card?.title ?? "Facedown card";
  const marks = {
    lit: !!pick || plays.some(isWorthwhile),
    picked: place >= 0,
    facedown: state.facedown && !!card,
    focus: !copy && (view.access === handle || view.encounter?.ice === handle),
  };

  const button = (
    <button
      type="button"
      className={[
        "card",
        ...Object.entries(marks).flatMap(([mark, on]) => (on ? [mark] : [])),
      ].join(" ")}
      data-card={handle}
      data-moves={copy ? undefined : handle}
      aria-label={card && state.facedown ? `${name}, facedown` : name}
      aria-pressed={pick ? place >= 0 : undefined}
      onClick={(click) => {
        if (pick && prompt?.topic === "candidate") answer([pick.id], click);
        else if (pick) toggle(pick.id);
      }}
      {...preview}
    >
      {card ? (
        <CardFace card={card} state={state} size={size} />
      ) : (
        <CardBack side={state.side} size={size} />
      )}
      <Counters counters={state.counters} />
      <span className="card-marks">
        {state.orders?.some((order) => order.on) && <span>Order</span>}
        {[...new Set(state.chosen_by)].map((id) => (
          <span key={id}>{catalog.get(id)?.title}</span>
        ))}
      </span>
      {place >= 0 && (
        <span className="pick-mark">{prompt?.shape === "order" ? place + 1 : "✓"}</span>
      )}
    </button>
  );
  return (
    <div className={`slot slot-${size}`}>
      <ActionMenu
        title={name}
        choices={plays}
        always={
          !pick && !view.result && hasOrders(state) && <CardOrders handle={handle} state={state} />
        }
      >
        {button}
      </ActionMenu>
      {!copy && state.hosted && (
        <div className="hosted">
          {state.hosted.map((hosted) => (
            <BoardCard key={hosted} handle={hosted} />
          ))}
        </div>
      )}
    </div>
  );
}
