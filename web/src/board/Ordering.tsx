import { closestCenter, DndContext, MouseSensor, useSensor, useSensors } from "@dnd-kit/core";
import { arrayMove, rectSortingStrategy, SortableContext, useSortable } from "@dnd-kit/sortable";
import { useEffect, useRef } from "react";
import type { Choice } from "../api/generated";
import { CardBack, CardFace } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/usePreview";
import { useTable } from "./table";

const DRAG_PX = 4;

interface Props {
  choice: Choice;
  at: number;
  count: number;
  moveTo: (at: number) => void;
}

function Item({ choice, at, count, moveTo }: Props) {
  const state = useTable().view.cards[choice.card ?? ""];
  const card = useCatalog().get(state?.id ?? "");
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id: choice.id,
  });
  const preview = usePreview(isDragging ? undefined : state?.id);
  const title = card?.title ?? "Facedown card";
  const label = `${title}, ${at + 1} of ${count}`;
  const keys: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    Home: 0,
    End: count - 1,
  };
  const place = at === 0 ? "Top" : at === count - 1 ? "Last" : `${at + 1}`;
  const nudge = (by: number, word: string, arrow: string) => (
    <button
      type="button"
      className="button"
      tabIndex={-1}
      aria-label={`Move ${title} ${word}`}
      disabled={at + by < 0 || at + by >= count}
      onClick={() => moveTo(at + by)}
    >
      {arrow}
    </button>
  );
  return (
    <li
      ref={setNodeRef}
      className={`slot slot-hand ${isDragging ? "dragged" : ""}`}
      style={{
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
        transition,
      }}
    >
      <button
        type="button"
        className="card"
        data-ordered={choice.id}
        {...preview}
        {...listeners}
        onKeyDown={(event) => {
          const to = keys[event.key] ?? Number.parseInt(event.key, 10) - 1;
          if (to >= 0 && to < count) {
            event.preventDefault();
            moveTo(to);
          }
        }}
      >
        {card ? (
          <CardFace card={card} size="hand" label={label} />
        ) : (
          <CardBack side={state?.side ?? "corp"} size="hand" label={label} />
        )}
      </button>
      <span className="place">
        {nudge(-1, "earlier", "‹")}
        {place}
        {nudge(1, "later", "›")}
      </span>
    </li>
  );
}

/** The choices in a row, top card first, moved by dragging or by keys. */
export function Ordering({ choices, order }: { choices: Choice[]; order: string[] }) {
  const { setPicks } = useTable();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: DRAG_PX } }),
  );
  const row = useRef<HTMLOListElement>(null);
  const focused = useRef(order[0]);
  // Reordering the page's elements can take the focus from the card that was moved.
  useEffect(() => {
    row.current?.querySelector<HTMLElement>(`[data-ordered="${focused.current}"]`)?.focus();
    focused.current = undefined;
  });
  function move(id: string, to: number) {
    focused.current = id;
    setPicks(arrayMove(order, order.indexOf(id), to));
  }
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) => over && move(`${active.id}`, order.indexOf(`${over.id}`))}
    >
      <SortableContext items={order} strategy={rectSortingStrategy}>
        <ol ref={row} className="spread ordering">
          {choices
            .toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id))
            .map((choice, at) => (
              <Item
                key={choice.id}
                choice={choice}
                at={at}
                count={order.length}
                moveTo={(to) => move(choice.id, to)}
              />
            ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
