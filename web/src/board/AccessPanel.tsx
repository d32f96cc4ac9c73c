import type { View } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { BoardCard } from "./BoardCard";
import { ChoiceButton } from "./ChoiceButton";
import { useTable } from "./table";
import { useShape } from "./useShape";

/** An encounter, or any question but the access itself, needs the board in sight. */
function needsBoard({ prompt, encounter }: View): boolean {
  return prompt ? prompt.topic !== "access" : !!encounter;
}

function accessedCard(view: View): string | undefined {
  return view.access && view.cards[view.access]?.id && !view.result ? view.access : undefined;
}

/** The accessed card, beside the board, while something else is settled. */
export function AccessAside() {
  const { view } = useTable();
  const [accessed, shape] = [accessedCard(view), useShape()];
  if (!accessed || !needsBoard(view)) return null;
  return (
    <section className="access-aside" aria-label="Accessed card">
      <h2>Being accessed</h2>
      <BoardCard handle={accessed} size={shape === "desk" ? "large" : "tile"} copy />
    </section>
  );
}

/** The accessed card, large, with what the Runner can do about it. */
export function AccessPanel() {
  const { view, prompt, seat } = useTable();
  const catalog = useCatalog();
  const accessed = accessedCard(view);
  if (!accessed || needsBoard(view)) return null;
  const server =
    view.servers.find((each) => each.root?.includes(accessed)) ??
    view.servers.find((each) => each.id === view.run?.server);
  const canSteal = prompt?.choices.some((each) => each.id === "steal" && !each.refusal);
  const usual = canSteal ? "steal" : "pass";
  return (
    <section className="access" aria-label="Access">
      <BoardCard handle={accessed} size="large" copy />
      <div className="access-choices">
        <h2>
          {seat === "runner" ? "Accessing" : "The Runner is accessing"}
          {prompt && server && <small> {server.name}</small>}
        </h2>
        {prompt?.choices.map((choice) => {
          const title = catalog.get(view.cards[choice.card ?? ""]?.id ?? "")?.title;
          return (
            <ChoiceButton
              key={choice.id}
              choice={choice}
              explained
              usual={choice.id === usual}
              className={choice.id === usual ? "primary" : ""}
              before={title && <b>{title} </b>}
            />
          );
        })}
      </div>
    </section>
  );
}
