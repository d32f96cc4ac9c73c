import { BoardCard } from "./BoardCard";
import { handlesOnBoard, isCardPick, offersPlays } from "./choices";
import { useTable } from "./table";

/** Cards on offer that have no place on the board: in a deck, a discard pile, and so on. */
export function Tray() {
  const { view, prompt } = useTable();
  if (!prompt || prompt.topic === "access") return null;
  const onBoard = handlesOnBoard(view);
  const offered = prompt.choices.filter((each) => offersPlays(prompt) || isCardPick(prompt, each));
  const handles = new Set(
    offered.flatMap(({ card }) => (card && !onBoard.has(card) ? [card] : [])),
  );
  if (handles.size === 0) return null;
  // One pick needs only one of each.
  const look = (handle: string) =>
    view.cards[handle]?.id ? JSON.stringify(view.cards[handle]) : handle;
  const shown = [...handles].filter(
    (handle, at, all) =>
      prompt.most > 1 || all.findIndex((each) => look(each) === look(handle)) === at,
  );
  return (
    <section className="tray" aria-label="Cards to choose from">
      <div className="spread">
        {shown.map((handle) => (
          <BoardCard key={handle} handle={handle} size="hand" copy />
        ))}
      </div>
    </section>
  );
}
