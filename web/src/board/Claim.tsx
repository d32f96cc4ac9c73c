import { useEffect, useState } from "react";
import { request } from "../api/http";
import { Act } from "../site/Form";
import { useTable } from "./table";

/** Shown while the opponent is away from a timed game. */
export function Claim() {
  const { info } = useTable();
  const wait = info.claim_in ?? undefined;
  const [left, setLeft] = useState(wait);
  useEffect(() => {
    if (wait === undefined) return;
    const due = performance.now() + wait * 1000;
    const tick = () => setLeft(Math.max(Math.ceil((due - performance.now()) / 1000), 0));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [wait]);
  if (wait === undefined || left === undefined) return null;
  return (
    <section className="claim" aria-label="Your opponent is away">
      {left > 0 ? (
        <p>
          Your opponent is away. You can claim the win in {Math.floor(left / 60)}:
          {String(Math.ceil(left) % 60).padStart(2, "0")}.
        </p>
      ) : (
        <>
          <p>Your opponent has left.</p>
          <Act tone="primary" onClick={() => request("POST", `/games/${info.id}/claim`)}>
            Claim the win
          </Act>
        </>
      )}
    </section>
  );
}
