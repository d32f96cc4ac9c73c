import { useCatalog } from "../cards/catalog";
import { BoardCard } from "./BoardCard";
import { ChoiceButton } from "./ChoiceButton";
import { useTable } from "./table";

/** The accessed card, large, with what the Runner can do about it. */
export function AccessPanel() {
  const { view, prompt } = useTable();
  const catalog = useCatalog();
  // Any other choice needs the board in sight.
  if (!view.access || view.result || (prompt && prompt.topic !== "access")) return null;
  if (!view.cards[view.access]?.id || (view.encounter && !prompt)) return null;
  const server = view.servers.find((each) => each.id === view.run?.server);
  return (
    <section className="access" aria-label="Access">
      <BoardCard handle={view.access} size="large" copy />
      <div className="access-choices">
        <h2>
          {prompt ? "Accessing" : "The Runner is accessing"}
          {prompt && server && <small> {server.name}</small>}
        </h2>
        {prompt?.choices.map((choice) => {
          const title = catalog.get(view.cards[choice.card ?? ""]?.id ?? "")?.title;
          return (
            <ChoiceButton
              key={choice.id}
              choice={choice}
              explained
              className={choice.id === "pass" ? "primary" : ""}
              before={title && <b>{title} </b>}
            />
          );
        })}
      </div>
    </section>
  );
}
