import { type ReactNode, useState } from "react";
import type { Join, Side } from "../api/generated";
import { DeckPicker, PASTED } from "./DeckPicker";
import { useRemembered } from "./useRemembered";

interface Props<Button extends string> {
  side: Side;
  buttons: Record<Button, string>;
  onSubmit: (seat: Join, button: Button) => Promise<void>;
  children?: ReactNode;
}

/** A name and a deck, for whoever is taking a seat. */
export function SeatForm<Button extends string>({
  side,
  buttons,
  onSubmit,
  children,
}: Props<Button>) {
  const [name, setName] = useRemembered("name");
  const [deck, setDeck] = useRemembered(`${side}.deck`, `starter_${side}`);
  const [text, setText] = useRemembered(`${side}.list`);
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submit(event: React.SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const button = (event.nativeEvent.submitter as HTMLButtonElement).value as Button;
    setBusy(true);
    try {
      await onSubmit({ name, deck: deck === PASTED ? { text } : { built_in: deck } }, button);
    } catch (problem) {
      setError((problem as Error).message);
    }
    setBusy(false);
  }

  return (
    <form onSubmit={submit} onChange={() => setError(undefined)}>
      <label className="labelled">
        Your name
        <input required maxLength={30} value={name} onChange={(e) => setName(e.target.value)} />
      </label>
      {children}
      <DeckPicker side={side} deck={deck} onDeck={setDeck} text={text} onText={setText} />
      {error && (
        <p className="problem" role="alert">
          {error}
        </p>
      )}
      <div className="buttons">
        {Object.entries<string>(buttons).map(([value, label], position) => (
          <button
            key={value}
            type="submit"
            value={value}
            disabled={busy}
            className={position ? "button" : "button primary"}
          >
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
