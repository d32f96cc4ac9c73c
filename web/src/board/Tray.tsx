import type { Choice } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/Preview";
import { BoardCard } from "./BoardCard";
import { handlesOnBoard, isCardPick, isLegal, needsDialog, offersPlays } from "./choices";
import { useTable } from "./table";

function FromOutside({ choice }: { choice: Choice }) {
  const { picks, toggle } = useTable();
  const card = useCatalog().get(choice.names ?? "");
  const picked = picks.includes(choice.id);
  return (
    <div className="slot slot-hand">
      <button
        type="button"
        className={`card lit ${picked ? "picked" : ""}`}
        data-choice={choice.id}
        aria-label={choice.label}
        aria-pressed={picked}
        onClick={() => toggle(choice.id)}
        {...usePreview(choice.names)}
      >
        {card && <CardFace card={card} size="hand" />}
        {picked && <span className="pick-mark">✓</span>}
      </button>
    </div>
  );
}

export function Offered({ choices }: { choices: Choice[] }) {
  return (
    <div className="spread">
      {choices.map((choice) =>
        choice.card ? (
          <BoardCard key={choice.id} handle={choice.card} size="hand" copy />
        ) : (
          <FromOutside key={choice.id} choice={choice} />
        ),
      )}
    </div>
  );
}

/** Cards on offer that have no place on the board: in a deck, a discard pile, and so on. */
export function Tray() {
  const { view, prompt } = useTable();
  if (!prompt || prompt.topic === "access" || needsDialog(view, prompt)) return null;
  const onBoard = handlesOnBoard(view);
  const offered = prompt.choices.filter(
    (each) =>
      (offersPlays(prompt) ? isLegal(each) : isCardPick(prompt, each)) &&
      (each.names || (each.card && !onBoard.has(each.card))),
  );
  // One pick needs only one of each.
  function look({ card, names }: Choice) {
    const state = view.cards[card ?? ""];
    return names ?? (state?.id && prompt?.most === 1 ? JSON.stringify(state) : card);
  }
  const shown = offered.filter(
    (choice, at) => offered.findIndex((each) => look(each) === look(choice)) === at,
  );
  if (shown.length === 0) return null;
  return (
    <section className="tray" aria-label="Cards to choose from">
      <Offered choices={shown} />
    </section>
  );
}
