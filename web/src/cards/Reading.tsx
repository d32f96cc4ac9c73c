import type { CardInfo, CardView } from "../api/generated";
import { Numbers, textOf } from "./CardFace";
import { typeLine, useCatalog, withChanges } from "./catalog";
import { reasonFor } from "./numbers";
import { Prose } from "./Prose";

/** Why a card's numbers aren't the printed ones. */
export function Reasons({ state }: { state?: CardView }) {
  const catalog = useCatalog();
  if (!state?.modified) return null;
  return (
    <ul className="reasons">
      {state.modified.map((each) => (
        <li key={reasonFor(each, catalog)}>{reasonFor(each, catalog)}</li>
      ))}
    </ul>
  );
}

/** A card's text without its frame, to go beside its actions. */
export function Reading({ card, state }: { card: CardInfo; state: CardView }) {
  const now = withChanges(card, state.changes);
  return (
    <div className={`reading faction-${card.faction_id}`}>
      <div className="reading-types">
        {typeLine(now)}
        <Numbers card={card} state={state} size="large" withCost />
      </div>
      <p className="prose">
        <Prose text={textOf(now, state, true)} />
      </p>
      <Reasons state={state} />
    </div>
  );
}
