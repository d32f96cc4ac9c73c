import type { Side } from "../api/generated";
import { BoardCard } from "./BoardCard";
import { useTable } from "./table";

export function Hand({ side }: { side: Side }) {
  const { view } = useTable();
  return (
    <section className="held" aria-label="Your hand" data-pile={`${side}-hand`}>
      {view[side].hand?.map((handle) => (
        <BoardCard key={handle} handle={handle} size="hand" />
      ))}
    </section>
  );
}
