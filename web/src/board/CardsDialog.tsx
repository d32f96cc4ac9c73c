import type { Prompt } from "../api/generated";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { needsDialog } from "./choices";
import { Ordering } from "./Ordering";
import { Confirm } from "./PromptForms";
import { Offered } from "./Tray";
import { useTable } from "./table";

function Contents({ prompt }: { prompt: Prompt }) {
  const { picks, setPicks } = useTable();
  const isOrder = prompt.shape === "order";
  const order = picks.length ? picks : prompt.choices.map((choice) => choice.id);
  return (
    <section className="tray cards-dialog" role="dialog" aria-label={prompt.text}>
      <h2>
        {prompt.source && <CardName id={prompt.source} />} <RichText text={prompt.text} />
      </h2>
      {isOrder ? (
        <Ordering choices={prompt.choices} order={order} />
      ) : (
        <Offered choices={prompt.choices} />
      )}
      <footer>
        <small className="for-mouse">
          {isOrder
            ? "Drag a card, or Tab to it and press ← → or its number."
            : "Click a card, or press its number."}
        </small>
        <button
          type="button"
          className="button"
          disabled={picks.length === 0}
          onClick={() => setPicks([])}
        >
          Start over
        </button>
        <Confirm prompt={prompt} picks={isOrder ? order : picks} />
      </footer>
    </section>
  );
}

/** Nothing is sent until it is confirmed. The board stays in reach, to be looked at. */
export function CardsDialog() {
  const { view, prompt } = useTable();
  return prompt && needsDialog(view, prompt) && <Contents key={prompt.number} prompt={prompt} />;
}
