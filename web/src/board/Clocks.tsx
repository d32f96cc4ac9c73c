import { useEffect, useState } from "react";
import type { Side } from "../api/generated";
import { request } from "../api/http";
import { opponentOf } from "../cards/catalog";
import { Act } from "../site/Form";
import { useTable } from "./table";

/** The server keeps the clocks. This only counts down from what it last said. */
function useLeft(which: Side | "round"): number | undefined {
  const clocks = useTable().info.clocks;
  const isRunning = which === "round" ? !!clocks?.running : clocks?.running === which;
  const [passed, setPassed] = useState({ clocks, seconds: 0 });
  useEffect(() => {
    if (!isRunning) return;
    const since = performance.now();
    const tick = () => setPassed({ clocks, seconds: (performance.now() - since) / 1000 });
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [clocks, isRunning]);
  const left = clocks?.[which] ?? undefined;
  return left === undefined ? left : left - (passed.clocks === clocks ? passed.seconds : 0);
}

function Time({ name, left }: { name: string; left: number }) {
  const seconds = Math.abs(Math.ceil(left));
  return (
    <p className={`clock ${left < 60 ? "low" : ""}`} role="timer" aria-label={name}>
      <small>{left > 0 ? name : `${name}: time is up`}</small> {left <= -1 && "+"}
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </p>
  );
}

export function Clock({ of }: { of: Side | "round" }) {
  const left = useLeft(of);
  return left !== undefined && <Time name={of === "round" ? "Round" : "Clock"} left={left} />;
}

export function PlayerClock({ side }: { side: Side }) {
  const { info, seat } = useTable();
  const left = useLeft(side);
  if (left === undefined) return null;
  return (
    <div className="own-clock">
      <Time name="Clock" left={left} />
      {left <= 0 && seat === opponentOf(side) && info.status === "live" && (
        <Act tone="primary" onClick={() => request("POST", `/games/${info.id}/claim`)}>
          Claim the win
        </Act>
      )}
    </div>
  );
}

export function RoundClock() {
  const { info, seat } = useTable();
  if (!info.clocks || info.status !== "live") return null;
  const { paused, pause_asked_by: askedBy } = info.clocks;
  const button = (label: string, on: boolean) => (
    <Act onClick={() => request("PUT", `/games/${info.id}/pause`, { on })}>{label}</Act>
  );
  return (
    <section className={`round ${paused || askedBy ? "pausing" : ""}`} aria-label="Clocks">
      <Clock of="round" />
      {paused && <p className="caution">Paused</p>}
      {seat && paused && button("Resume", false)}
      {seat && !paused && !askedBy && button("Ask to pause", true)}
      {seat && askedBy === seat && button("Withdraw the pause", false)}
      {seat && askedBy === opponentOf(seat) && (
        <>
          {button("Agree to pause", true)}
          {button("Decline", false)}
        </>
      )}
    </section>
  );
}
