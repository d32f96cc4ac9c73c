import { useState } from "react";
import type { Prompt } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { spendsAClick, withOneMore } from "./choices";
import { nameAmong } from "./names";
import { useTable } from "./table";

/** How many credits to take from each source, or counters to give each card. */
export function Split({ prompt }: { prompt: Prompt }) {
  const { view, picks, setPicks } = useTable();
  const catalog = useCatalog();
  const cards = prompt.choices.flatMap((choice) => choice.card ?? []);
  const from = prompt.topic === "payment" ? "from" : "for";
  return (
    <div className="options">
      {prompt.choices.map(({ id, card, label, most = 1 }) => {
        const name = label || nameAmong(view, catalog, card ?? "", cards);
        const taken = picks.filter((pick) => pick === id).length;
        return (
          <span key={id} className="stepper">
            {name}
            <button
              type="button"
              className="button"
              aria-label={`Less ${from} ${name}`}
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
              data-option
              aria-label={`More ${from} ${name}`}
              disabled={taken === Math.min(most, prompt.most)}
              onClick={() => setPicks(withOneMore(picks, id, prompt.most))}
            >
              +
            </button>
          </span>
        );
      })}
    </div>
  );
}

/** Too many numbers for buttons. */
export function TypedNumber({ prompt }: { prompt: Prompt }) {
  const { answer } = useTable();
  const [typed, setTyped] = useState("");
  const [least, most] = [prompt.choices[0]?.label, prompt.choices.at(-1)?.label];
  const match = prompt.choices.find(({ label }) => label === typed.trim());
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
        type="number"
        inputMode="numeric"
        // biome-ignore lint/a11y/noAutofocus: The game waits for nothing else.
        autoFocus
        min={least}
        max={most}
        placeholder={`${least}–${most}`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button type="submit" className="button primary" disabled={!match}>
        Confirm
      </button>
    </form>
  );
}

export function Confirm({ prompt, picks }: { prompt: Prompt; picks: string[] }) {
  const { answer } = useTable();
  const needed = prompt.least - picks.length;
  const optional = prompt.topic === "trash_first";
  const isUsual = picks.length > 0 || !prompt.most || optional;
  const picked = prompt.choices.filter(({ id }) => picks.includes(id));
  const nothing = prompt.most === 0 ? "OK" : "Choose none";
  const label =
    needed > 0
      ? `Pick ${needed}${picks.length ? " more" : ""}`
      : picks.length
        ? "Confirm"
        : nothing;
  return (
    <button
      type="button"
      className={isUsual ? "button primary" : "button"}
      data-confirm
      data-default={(isUsual && needed <= 0 && !picked.some(spendsAClick)) || undefined}
      disabled={needed > 0}
      onClick={() => answer(picks)}
    >
      {label}
    </button>
  );
}

export function EveryTime({ prompt }: { prompt: Prompt }) {
  const { always, setAlways } = useTable();
  if (!prompt.source || prompt.choices.map(({ id }) => id).join() !== "yes,no") return null;
  return (
    <label className="check hint every-time">
      <input
        type="checkbox"
        checked={always}
        onChange={({ target }) => setAlways(target.checked)}
      />
      Every time
    </label>
  );
}
