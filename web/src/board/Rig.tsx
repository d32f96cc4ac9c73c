import { useState } from "react";
import { useCatalog } from "../cards/catalog";
import { ActionMenu } from "./ActionMenu";
import { BoardCard } from "./BoardCard";
import { isWorthwhile, kindOf } from "./choices";
import { PileFace } from "./Pile";
import { PileDialog } from "./PileDialog";
import { stacked } from "./stacks";
import { useTable } from "./table";

const ROWS = { program: "Programs", hardware: "Hardware", resource: "Resources" };

export function Rig() {
  const { view, prompt, seat } = useTable();
  const catalog = useCatalog();
  const [looking, setLooking] = useState(false);
  const draws =
    seat === "runner" ? (prompt?.choices.filter((each) => kindOf(each) === "draw") ?? []) : [];

  function row(kind: string) {
    const handles = (view.rig ?? []).filter((handle) => {
      const state = view.cards[handle];
      return kind === (state?.facedown ? "facedown" : catalog.get(state?.id ?? "")?.card_type_id);
    });
    return stacked(view, handles).map(([top = "", ...under]) => (
      <BoardCard key={top} handle={top} under={under} />
    ));
  }
  const facedown = row("facedown");

  return (
    <section className="rig" aria-label="The rig">
      <div className="runner-piles">
        <button type="button" className="server-head" onClick={() => setLooking(true)}>
          <span className="server-name">Heap</span>
          <PileFace side="runner" zone="discard" />
        </button>
        <ActionMenu title="The stack" choices={draws}>
          <button type="button" className={`server-head ${draws.some(isWorthwhile) ? "lit" : ""}`}>
            <span className="server-name">Stack</span>
            <PileFace side="runner" zone="deck" />
          </button>
        </ActionMenu>
      </div>
      <div className="rows">
        {Object.entries(ROWS).map(([type, name]) => (
          <section key={type} className="row" aria-label={name} data-name={name}>
            {row(type)}
          </section>
        ))}
        {facedown.length > 0 && (
          <section className="row blanks" aria-label="Facedown" data-name="Facedown, blank">
            {facedown}
          </section>
        )}
      </div>
      {looking && <PileDialog side="runner" onClose={() => setLooking(false)} />}
    </section>
  );
}
