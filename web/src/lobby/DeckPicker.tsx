import { useEffect, useState } from "react";
import type { BuiltInDeck, DeckCheck, Side } from "../api/generated";
import { api } from "../api/http";
import { counted, SIDE_NAME, useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";

export const PASTED = "pasted";

const EXAMPLES: Record<Side, string> = {
  corp: "Haas-Bioroid: Precision Design\n3 Hedge Fund\n3 Offworld Office\n…",
  runner: "Zahya Sadeghi\n3 Sure Gamble\n3 Jailbreak\n…",
};

function size(cards: Record<string, number>): string {
  return counted(
    Object.values(cards).reduce((sum, copies) => sum + copies, 0),
    "card",
  );
}

function Verdict({ text, side }: { text: string; side: Side }) {
  const catalog = useCatalog();
  const [check, setCheck] = useState<DeckCheck | string>();
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const result = await api.checkDeck(text).catch((problem: Error) => problem.message);
      if (current) setCheck(result);
    }, 300);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);

  if (check === undefined) return null;
  if (typeof check === "string") return <p className="problem">{check}</p>;
  const identity = catalog.get(check.identity ?? "");
  const faults = [
    ...check.errors.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)),
    ...check.problems.map(({ message }) => message),
    ...(identity && identity.side_id !== side ? [`This isn’t a ${SIDE_NAME[side]} deck.`] : []),
  ];
  if (identity && faults.length === 0) {
    return (
      <p className="verdict">
        Legal: <CardName id={identity.id} />, {size(check.cards)}.
      </p>
    );
  }
  return (
    <ul className="problem">
      {faults.map((fault) => (
        <li key={fault}>{fault}</li>
      ))}
    </ul>
  );
}

interface Props {
  side: Side;
  deck: string;
  onDeck: (deck: string) => void;
  text: string;
  onText: (text: string) => void;
}

export function DeckPicker({ side, deck, onDeck, text, onText }: Props) {
  const catalog = useCatalog();
  const [decks, setDecks] = useState<BuiltInDeck[]>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    api.decks().then(setDecks, (problem: Error) => setError(problem.message));
  }, []);

  const chosen = decks.find((each) => each.id === deck);
  const picks = [
    ...decks
      .filter((each) => each.side === side)
      .map((each) => ({
        id: each.id,
        name: each.starter ? "Starter" : "Boosted",
        note: `System Gateway, ${size(each.cards)}`,
      })),
    { id: PASTED, name: "Your own", note: "Paste a list" },
  ];
  return (
    <fieldset>
      <legend>Deck</legend>
      <div className="tiles">
        {picks.map(({ id, name, note }) => (
          <label key={id} className="pick">
            <input type="radio" name="deck" checked={deck === id} onChange={() => onDeck(id)} />
            <span>
              <strong>{name}</strong>
              <small>{note}</small>
            </span>
          </label>
        ))}
      </div>
      {error && <p className="problem">{error}</p>}
      {chosen && (
        <>
          <ul className="decklist">
            {Object.entries(chosen.cards).map(([id, copies]) => (
              <li key={id}>
                {copies} <CardName id={id} />
              </li>
            ))}
          </ul>
          <p className="hint">
            Two starter decks play to 6 agenda points; any other game goes to 7.
          </p>
        </>
      )}
      {deck === PASTED && (
        <>
          <textarea
            aria-label="Decklist"
            rows={7}
            spellCheck={false}
            placeholder={EXAMPLES[side]}
            value={text}
            onChange={(event) => onText(event.target.value)}
          />
          {!text.trim() && (
            <p className="hint">One card a line, from the {catalog.size} that Rezzed has.</p>
          )}
          <div aria-live="polite">{text.trim() && <Verdict text={text} side={side} />}</div>
        </>
      )}
    </fieldset>
  );
}
