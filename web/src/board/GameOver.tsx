import { useState } from "react";
import type { Ending } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { useTable } from "./table";

const WHY: Record<Ending, string> = {
  agenda_points: "On agenda points.",
  flatline: "The Runner was flatlined.",
  empty_rnd: "The Corp had to draw from an empty R&D.",
  concession: "By concession.",
};

export function GameOver() {
  const { view, seat } = useTable();
  const [dismissed, setDismissed] = useState(false);
  if (!view.result || dismissed) return null;
  const { winner, ending } = view.result;
  const verdict = winner === seat ? "You win" : winner ? `The ${SIDE_NAME[winner]} wins` : "A draw";
  return (
    <section className={`game-over side-${winner}`} aria-label="Result">
      <h2>{verdict}</h2>
      <p>{WHY[ending]}</p>
      <p className="hint">
        Corp {view.corp.points}, Runner {view.runner.points}, on turn {view.turn}.
      </p>
      <div className="buttons">
        <a className="button primary" href="/">
          New game
        </a>
        <button type="button" className="button" onClick={() => setDismissed(true)}>
          Look at the board
        </button>
      </div>
    </section>
  );
}
