import type { CardView } from "../api/generated";
import { BlankFace, CardBack, CardFace, Counters, type Size } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { spoken } from "../cards/numbers";
import { Reading } from "../cards/Reading";
import { usePreview } from "../cards/usePreview";
import { ActionMenu } from "./ActionMenu";
import { CardOrders, hasOrders } from "./CardOrders";
import { isLegal, isWorthwhile, offersPlays, pickedOn } from "./choices";
import { useTable } from "./table";

interface Props {
  handle: string;
  size?: Size;
  /** It is a second picture of a card that has its own place elsewhere. */
  copy?: boolean;
  /** The like cards that lie under it. */
  under?: string[];
}

function isBlank({ changes }: CardView): boolean {
  return changes?.summary === "No abilities." && !changes.card_type_id;
}

export function BoardCard({ handle, size = "tile", copy, under = [] }: Props) {
  const { view, seat, prompt, picks, toggle, answer, fixing, sent, fresh } = useTable();
  const state = view.cards[handle];
  const catalog = useCatalog();
  const card = catalog.get(state?.id ?? "");
  const preview = usePreview(size === "large" ? undefined : state?.id, state);
  if (!state) return null;

  const choices = (!fixing.pending && prompt?.choices) || [];
  const plays = prompt && offersPlays(prompt) ? choices.filter((each) => each.card === handle) : [];
  const pick = prompt && choices.find((each) => isLegal(each) && pickedOn(prompt, each) === handle);
  const picked = fixing.pending?.cards.includes(handle) ?? (!!pick && picks.includes(pick.id));
  const ice = view.servers.find((server) => server.ice?.includes(handle))?.ice;
  const name = state.changes?.title ?? card?.title ?? (ice ? "Facedown ice" : "Facedown card");
  const marks = {
    lit: !!fixing.pending || !!pick || plays.some(isWorthwhile),
    picked,
    sent: plays.some(({ id }) => sent.includes(id)),
    fresh: !copy && [handle, ...under].some((each) => fresh.has(each)),
    stacked: under.length > 0,
    uninstalled: state.is_held,
    facedown: state.facedown && !!card,
    focus: !copy && (view.access === handle || view.encounter?.ice === handle),
  };
  const label = [
    name,
    card && state.facedown && "facedown",
    ice && `ice ${ice.indexOf(handle) + 1} of ${ice.length} from the inside`,
    under.length > 0 && `${under.length + 1} copies`,
    marks.lit && (pick || fixing.pending ? "can be picked" : "can be used"),
  ]
    .filter(Boolean)
    .join(", ");

  const button = (
    <button
      type="button"
      className={[
        "card",
        ...Object.entries(marks).flatMap(([mark, on]) => (on ? [mark] : [])),
      ].join(" ")}
      data-card={handle}
      data-moves={copy ? undefined : handle}
      data-under={under.join(" ") || undefined}
      aria-description={spoken(state, catalog)}
      aria-pressed={pick ? picked : undefined}
      onClick={(click) => {
        if (fixing.pending || pick) click.preventDefault(); // So that its menu stays shut.
        if (fixing.pending) {
          fixing.pick(handle);
        } else if (pick && prompt?.topic === "candidate") answer([pick.id]);
        else if (pick) toggle(pick.id);
      }}
      {...preview}
    >
      {!card ? (
        <CardBack side={state.side} size={size} label={label} />
      ) : size === "tile" && state.facedown && state.side === "runner" ? (
        <BlankFace title={name} label={label} />
      ) : (
        <CardFace card={card} state={state} size={size} label={label} />
      )}
      <Counters counters={state.counters} />
      <span className="card-marks">
        {state.orders?.some((order) => order.on) && <span>Order</span>}
        {card?.automated === false && <span>By hand</span>}
        {isBlank(state) && <span>Blank</span>}
        {state.remembers?.map((chosen) => (
          <span key={chosen}>{chosen}</span>
        ))}
        {[...new Set(state.chosen_by)].map((id) => (
          <span key={id}>{catalog.get(id)?.title}</span>
        ))}
      </span>
      {under.length > 0 && (
        <span className="copies-mark" aria-hidden>
          ×{under.length + 1}
        </span>
      )}
      {picked && (
        <span className="pick-mark" aria-hidden>
          ✓
        </span>
      )}
    </button>
  );
  return (
    <div className={`slot slot-${size}`}>
      <ActionMenu
        title={name}
        choices={plays}
        reading={card && size !== "large" && <Reading card={card} state={state} />}
        always={
          seat &&
          !pick &&
          !view.result &&
          hasOrders(state) && <CardOrders handle={handle} state={state} />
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
