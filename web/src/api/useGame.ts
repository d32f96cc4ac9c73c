import { useCallback, useReducer, useRef } from "react";
import type { Wire } from "./generated";
import { type GameState, reduce, START } from "./state";
import { useSocket } from "./useSocket";

export interface Game {
  state: GameState;
  /** Returns whether there was a connection to send it on. */
  send: (message: Wire["to_game"], hope?: object) => boolean;
}

/** A game's socket. Each new connection is sent the whole view again. */
export function useGame(id: string): Game {
  const [state, dispatch] = useReducer(reduce, START);
  const number = useRef(0);
  const put = useSocket<Wire["from_game"], Wire["to_game"]>(`/games/${id}/socket`, (event) => {
    if (event.type === "update" && event.number !== number.current + 1) return false;
    if (event.type === "update" || event.type === "sync") number.current = event.number;
    dispatch(event);
  });

  const send = useCallback<Game["send"]>(
    (message, hope) => {
      if (!put(message)) return false;
      dispatch({ type: "sent", message, hope });
      return true;
    },
    [put],
  );
  return { state, send };
}
