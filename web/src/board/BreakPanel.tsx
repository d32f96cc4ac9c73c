import type { Choice, Prompt } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { ChoiceButton } from "./ChoiceButton";
import { isWorthwhile, kindOf } from "./choices";
import { useTable } from "./table";

/** A card's single steps stay on the card, once one button can take them all. */
function waysThrough(prompt: Prompt): Choice[] {
  const breaks = prompt.choices.filter((choice) => kindOf(choice) === "break");
  const others = prompt.choices.filter(
    (choice) =>
      choice.card && isWorthwhile(choice) && !breaks.some((each) => each.card === choice.card),
  );
  return [...breaks, ...others];
}

/** Beside the hand, so that the board stays put however many there are. */
export function BreakPanel() {
  const { view, prompt, seat } = useTable();
  const catalog = useCatalog();
  const choices = seat === "runner" && prompt?.window === "encounter" ? waysThrough(prompt) : [];
  if (choices.length === 0) return null;
  return (
    <section className="break-panel" aria-label="Ways to break">
      {choices.map((choice) => {
        const title = catalog.get(view.cards[choice.card ?? ""]?.id ?? "")?.title;
        return (
          <ChoiceButton
            key={choice.id}
            choice={choice}
            className={kindOf(choice)}
            explained={!!choice.refusal}
            before={title && <b>{title} </b>}
          />
        );
      })}
    </section>
  );
}
