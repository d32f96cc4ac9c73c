import type { DeckCheck } from "../api/generated";
import { inWords } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { byType, copiesIn, type Entry } from "./contents";

interface Props {
  entries: Entry[];
  check?: DeckCheck;
  /** Without it, the cards can't be changed here. */
  onCopies?: (id: string, copies: number) => void;
}

export function DeckCards({ entries, check, onCopies }: Props) {
  const barred = new Set(
    check?.problems.flatMap(({ kind, cards }) => (kind === "influence" ? [] : (cards ?? []))),
  );
  function line({ card: { id, title, deck_limit, faction_id, automated }, copies }: Entry) {
    const influence = check?.tally?.influence[id] ?? 0;
    return (
      <li key={id} className={`faction-${faction_id} ${barred.has(id) ? "barred" : ""}`}>
        {onCopies && (
          <button
            type="button"
            aria-label={`Remove a copy of ${title}`}
            onClick={() => onCopies(id, copies - 1)}
          >
            −
          </button>
        )}
        <span className="copies">{copies}</span>
        {onCopies && (
          <button
            type="button"
            aria-label={`Add a copy of ${title}`}
            aria-disabled={copies >= deck_limit}
            onClick={() => copies < deck_limit && onCopies(id, copies + 1)}
          >
            +
          </button>
        )}
        <span className="grow">
          <CardName id={id} />
          {!automated && <span title="Played by hand">&nbsp;*</span>}{" "}
          <span className="pips" title={`${influence} influence`}>
            {influence > 6 ? `${influence}●` : "●".repeat(influence)}
          </span>
        </span>
      </li>
    );
  }
  return (
    <div className="deck-cards">
      {byType(entries).map(([type, found]) => (
        <div key={type}>
          <h3>
            {inWords(type)} <small>{copiesIn(found)}</small>
          </h3>
          <ul>{found.map(line)}</ul>
        </div>
      ))}
    </div>
  );
}
