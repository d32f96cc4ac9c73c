import { useCallback, useEffect, useReducer, useRef } from "react";
import type { Wire } from "./generated";
import { type GameState, reduce, START } from "./state";

const TURNED_AWAY = 4400;
const LONGEST_RETRY_MS = 5000;

export interface Game {
  state: GameState;
  /** Returns whether there was a connection to send it on. */
  send: (message: Wire["from_client"]) => boolean;
}

/** A game's socket. It reconnects by itself, and is then sent the whole view again. */
export function useGame(id: string): Game {
  const [state, dispatch] = useReducer(reduce, START);
  const socket = useRef<WebSocket>(undefined);

  useEffect(() => {
    let retry: number | undefined;
    let delay = 250;

    function connect() {
      const scheme = location.protocol === "https:" ? "wss" : "ws";
      const opened = new WebSocket(`${scheme}://${location.host}/api/v1/games/${id}/socket`);
      let number = 0;
      socket.current = opened;
      opened.onopen = () => {
        delay = 250;
        dispatch({ type: "link", link: "open" });
      };
      opened.onmessage = ({ data }) => {
        const message: Wire["from_server"] = JSON.parse(data);
        if (message.type === "update" && message.number !== number + 1) return opened.close();
        if (message.type === "update" || message.type === "sync") number = message.number;
        dispatch(message);
      };
      opened.onclose = ({ code }) => {
        dispatch({ type: "link", link: code === TURNED_AWAY ? "refused" : "lost" });
        if (code === TURNED_AWAY) return;
        retry = window.setTimeout(connect, delay);
        delay = Math.min(delay * 2, LONGEST_RETRY_MS);
      };
    }

    connect();
    return () => {
      clearTimeout(retry);
      if (socket.current) socket.current.onclose = null;
      socket.current?.close();
    };
  }, [id]);

  const send = useCallback<Game["send"]>((message) => {
    if (socket.current?.readyState !== WebSocket.OPEN) return false;
    socket.current.send(JSON.stringify(message));
    if (message.type === "answer") dispatch({ type: "answered", prompt: message.prompt });
    return true;
  }, []);

  return { state, send };
}
