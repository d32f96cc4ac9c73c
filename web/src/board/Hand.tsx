import type { Side } from "../api/generated";
import { BoardCard } from "./BoardCard";
import { AlsoPlayable } from "./Tray";
import { useTable } from "./table";

export function Hand({ side }: { side: Side }) {
  const { view, seat } = useTable();
  const label = seat ? "Your hand" : side === "corp" ? "Cards in HQ" : "Cards in the grip";
  return (
    <section className="held" aria-label={label} data-pile={`${side}-hand`}>
      {view[side].hand?.map((handle) => (
        <BoardCard key={handle} handle={handle} size="hand" />
      ))}
      <AlsoPlayable />
    </section>
  );
}
