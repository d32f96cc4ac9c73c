import { useState } from "react";
import type { View } from "../api/generated";
import { handlesOnBoard } from "./choices";

/** The cards that have come to the board, been turned over, or gained or lost counters. */
export function changedCards(before: View, view: View): Set<string> {
  const [were, are] = [handlesOnBoard(before), handlesOnBoard(view)];
  const isHeld = (at: View, handle: string) =>
    [at.corp, at.runner].some(({ hand }) => hand?.includes(handle));
  const look = (at: View, handle: string) => {
    const { facedown, counters, strength } = at.cards[handle] ?? {};
    return JSON.stringify([isHeld(at, handle), facedown, counters, strength]);
  };
  return new Set(
    [...are].filter((each) => !were.has(each) || look(before, each) !== look(view, each)),
  );
}

export function useFresh(view: View): Set<string> {
  const [last, setLast] = useState({ view, fresh: new Set<string>() });
  if (last.view !== view) {
    const fresh = changedCards(last.view, view);
    setLast({ view, fresh: fresh.size ? fresh : last.fresh });
  }
  return last.fresh;
}
