import { useEffect, useState } from "react";
import type { DeckCheck, Format, Side } from "../api/generated";
import { request } from "../api/http";
import { counted, SIDE_NAME, useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { Field } from "../site/Form";

const EXAMPLES: Record<Side, string> = {
  corp: "Haas-Bioroid: Precision Design\n3 Hedge Fund\n3 Offworld Office\n…",
  runner: "Zahya Sadeghi\n3 Sure Gamble\n3 Jailbreak\n…",
};

export function size(cards: Record<string, number>): string {
  return counted(
    Object.values(cards).reduce((sum, copies) => sum + copies, 0),
    "card",
  );
}

export function checkDeck(text: string, format: Format): Promise<DeckCheck> {
  return request("POST", "/decks/check", { text, format });
}

interface Props {
  text: string;
  side: Side;
  format: Format;
}

function Verdict({ text, side, format }: Props) {
  const catalog = useCatalog();
  const [check, setCheck] = useState<DeckCheck | string>();
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const result = await checkDeck(text, format).catch((problem: Error) => problem.message);
      if (current) setCheck(result);
    }, 300);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text, format]);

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

export function PastedDeck({ onText, ...props }: Props & { onText: (text: string) => void }) {
  const catalog = useCatalog();
  const isEmpty = !props.text.trim();
  return (
    <>
      <textarea
        aria-label="Decklist"
        rows={6}
        spellCheck={false}
        placeholder={EXAMPLES[props.side]}
        value={props.text}
        onChange={(event) => onText(event.target.value)}
      />
      {isEmpty && <p className="hint">One card a line, from the {catalog.size} that Rezzed has.</p>}
      <div aria-live="polite">{!isEmpty && <Verdict {...props} />}</div>
      <Field label="Save it as" name="name" maxLength={100} placeholder="A name for this deck" />
    </>
  );
}
