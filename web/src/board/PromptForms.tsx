import { useId, useState } from "react";
import type { Prompt } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { useTable } from "./table";

/** How many credits to take from each source. */
export function Split({ prompt }: { prompt: Prompt }) {
  const { view, picks, setPicks } = useTable();
  const catalog = useCatalog();
  return (
    <div className="options">
      {prompt.choices.map(({ id, card, label, most = 1 }) => {
        const name = label || catalog.get(view.cards[card ?? ""]?.id ?? "")?.title;
        const taken = picks.filter((pick) => pick === id).length;
        return (
          <span key={id} className="stepper">
            {name}
            <button
              type="button"
              className="button"
              aria-label={`Less from ${name}`}
              disabled={taken === 0}
              onClick={() => setPicks(picks.toSpliced(picks.indexOf(id), 1))}
            >
              −
            </button>
            <output>
              {taken}/{most}
            </output>
            <button
              type="button"
              className="button"
              aria-label={`More from ${name}`}
              disabled={taken === most || picks.length === prompt.most}
              onClick={() => setPicks([...picks, id])}
            >
              +
            </button>
          </span>
        );
      })}
    </div>
  );
}

/** A number or a card's name: too many choices for buttons. */
export function TypedChoice({ prompt }: { prompt: Prompt }) {
  const { answer } = useTable();
  const [typed, setTyped] = useState("");
  const list = useId();
  const labels = prompt.choices.map((choice) => choice.label);
  const match = prompt.choices.find(
    ({ label }) => label?.toLowerCase() === typed.trim().toLowerCase(),
  );
  const range = {
    type: "number",
    min: labels[0],
    max: labels.at(-1),
    placeholder: `${labels[0]}–${labels.at(-1)}`,
  };
  return (
    <form
      className="options"
      onSubmit={(event) => {
        event.preventDefault();
        if (match) answer([match.id]);
      }}
    >
      <input
        aria-label={prompt.text}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        {...(prompt.shape === "number" ? range : { list })}
      />
      <datalist id={list}>
        {labels.map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <button type="submit" className="button primary" disabled={!match}>
        Confirm
      </button>
    </form>
  );
}
