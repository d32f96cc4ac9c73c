import type { Choice, Prompt, View } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/usePreview";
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
        aria-pressed={picked}
        onClick={() => toggle(choice.id)}
        {...usePreview(choice.names)}
      >
        {card ? <CardFace card={card} size="hand" label={choice.label} /> : choice.label}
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

const FEW = 6;

/** What is on offer and has no place on the board: in a deck, a discard pile, and so on. */
function offTheBoard(view: View, prompt: Prompt): Choice[] {
  const onBoard = handlesOnBoard(view);
  const offered = prompt.choices.filter(
    (each) =>
      (offersPlays(prompt) ? isLegal(each) : isCardPick(prompt, each)) &&
      (each.names || (each.card && !onBoard.has(each.card))),
  );
  // One pick among many needs only one of each.
  const merges = prompt.most === 1 && (offersPlays(prompt) || offered.length > FEW);
  function look({ card, names }: Choice) {
    const state = view.cards[card ?? ""];
    return names ?? (state?.id && merges ? JSON.stringify(state) : card);
  }
  return offered.filter(
    (choice, at) => offered.findIndex((each) => look(each) === look(choice)) === at,
  );
}

/** Among actions the board is needed too, so such cards stand beside the hand. */
export function AlsoPlayable() {
  const { view, prompt, seat } = useTable();
  const shown = prompt?.topic === "action" ? offTheBoard(view, prompt) : [];
  if (!seat || shown.length === 0) return null;
  const isDiscarded = shown.every(({ card }) => card && view[seat].discard?.includes(card));
  const label = isDiscarded ? `From ${seat === "corp" ? "Archives" : "the heap"}` : "Also playable";
  return (
    <section className="also-playable" aria-label={label}>
      <h2>{label}</h2>
      <Offered choices={shown} />
    </section>
  );
}

export function Tray() {
  const { view, prompt } = useTable();
  if (!prompt || ["access", "action"].includes(prompt.topic) || needsDialog(view, prompt))
    return null;
  const shown = offTheBoard(view, prompt);
  if (shown.length === 0) return null;
  return (
    <section className="tray" aria-label="Cards to choose from">
      <Offered choices={shown} />
    </section>
  );
}
