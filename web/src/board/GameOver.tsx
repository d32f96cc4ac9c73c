import { useState } from "react";
import { Link, useLocation } from "wouter";
import type { Ending, GameInfo, LogLine, Side } from "../api/generated";
import { request, useGet } from "../api/http";
import { opponentOf, SIDE_NAME } from "../cards/catalog";
import { Act } from "../site/Form";
import { Course } from "./Course";
import { Line } from "./Log";
import { useTable } from "./table";

const WHY: Record<Ending, string> = {
  agenda_points: "On agenda points.",
  flatline: "The Runner was flatlined.",
  card_ability: "A card’s ability won the game.",
  empty_rnd: "The Corp had to draw from an empty R&D.",
  concession: "By concession.",
  absence: "The loser was away for too long.",
  time: "The loser ran out of time.",
};

const DECIDED_IN_PLAY: Ending[] = ["agenda_points", "flatline", "card_ability"];
const LAST_LINES = 2; // Before the one that says who won.

function takeFocus(result: HTMLElement | null) {
  if (!document.activeElement?.matches("input")) result?.focus();
}

function OtherLesson({ side }: { side: Side }) {
  const [, navigate] = useLocation();
  const start = async () =>
    navigate(`/games/${(await request<GameInfo>("POST", "/lessons", { side })).id}`);
  return (
    <Act tone="primary" onClick={start}>
      Learn the {SIDE_NAME[side]}
    </Act>
  );
}

export function Rematch() {
  const { info, seat } = useTable();
  const [, navigate] = useLocation();
  const offer = useGet<GameInfo>(info.rematch ? `/games/${info.rematch}` : undefined);
  const ask = async () =>
    navigate(`/games/${(await request<GameInfo>("POST", `/games/${info.id}/rematch`)).id}`);
  if (info.terms.lesson && seat) return <OtherLesson side={opponentOf(seat)} />;
  if (info.corp?.person && info.corp.person.id === info.runner?.person?.id) return null;
  return (
    <Act tone="primary" onClick={ask}>
      {offer.data && !offer.error ? "Join the rematch" : "Rematch, swapping sides"}
    </Act>
  );
}

export function GameOver({ log }: { log: LogLine[] }) {
  const { view, seat, info } = useTable();
  const [dismissed, setDismissed] = useState(false);
  if (!view.result || dismissed) return null;
  const { winner, ending } = view.result;
  const verdict = winner === seat ? "You win" : winner ? `The ${SIDE_NAME[winner]} wins` : "A draw";
  return (
    <section
      ref={takeFocus}
      className={`game-over side-${winner}`}
      aria-label="Result"
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && setDismissed(true)}
    >
      <h2>{verdict}</h2>
      <p>{WHY[ending]}</p>
      {DECIDED_IN_PLAY.includes(ending) && (
        <ol className="last-lines" aria-label="How it ended">
          {[...log.entries()].slice(-LAST_LINES - 1, -1).map(([at, line]) => (
            <Line key={at} line={{ ...line, rule: undefined }} />
          ))}
        </ol>
      )}
      <p className="hint">
        Corp {view.corp.points}, Runner {view.runner.points}, on turn {view.turn}.
      </p>
      <Course game={info.id} />
      <div className="buttons">
        {seat && <Rematch />}
        {seat && (
          <Link className="button" href={`/games/${info.id}/replay`}>
            Replay
          </Link>
        )}
        <Link className="button" href="/">
          Lobby
        </Link>
        <button type="button" className="button" onClick={() => setDismissed(true)}>
          Look at the board
        </button>
      </div>
    </section>
  );
}
