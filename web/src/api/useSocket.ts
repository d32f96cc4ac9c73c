import { useCallback, useEffect, useEffectEvent, useRef } from "react";
import { useSession } from "./session";

export type Link = "connecting" | "open" | "lost" | "refused";

const RENEW = 4100;
const TURNED_AWAY = 4400;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const SILENCE_MS = 25_000; // The server sends something every 10 seconds.

/**
 * A socket that reconnects by itself. If `receive` returns false, it starts afresh.
 * Returns a function that sends, and says whether there was a connection to send on.
 */
export function useSocket<In, Out>(
  path: string,
  receive: (
    event: Exclude<In, { type: "pulse" }> | { type: "link"; link: Link },
  ) => boolean | undefined,
): (message: Out) => boolean {
  const socket = useRef<WebSocket>(undefined);
  const { epoch, refresh } = useSession();
  const tell = useEffectEvent(receive);
  const accountChanged = useEffectEvent(refresh);

  useEffect(() => {
    let retry: number | undefined;
    let watchdog: number | undefined;
    let delay = FIRST_RETRY_MS;

    function connect() {
      retry = undefined;
      const scheme = location.protocol === "https:" ? "wss" : "ws";
      const opened = new WebSocket(`${scheme}://${location.host}/api/v1${path}`);
      let isNew = true;
      socket.current = opened;

      function listen() {
        clearTimeout(watchdog);
        watchdog = window.setTimeout(() => {
          opened.onclose = opened.onmessage = null; // A dead line is slow to report its close.
          opened.close();
          closed({ code: 0 });
        }, SILENCE_MS);
      }
      listen();
      opened.onclose = closed;
      opened.onmessage = ({ data }) => {
        listen();
        const message = JSON.parse(data);
        if (message.type === "pulse") return;
        // A socket that is refused opens too, but its first message is an error.
        if (isNew && message.type !== "error") {
          [isNew, delay] = [false, FIRST_RETRY_MS];
          tell({ type: "link", link: "open" });
        }
        if (tell(message) === false) opened.close();
      };
    }

    function closed({ code }: { code: number }) {
      clearTimeout(watchdog);
      const link = code === TURNED_AWAY ? "refused" : code === RENEW ? "connecting" : "lost";
      tell({ type: "link", link });
      if (link !== "lost") accountChanged();
      if (link === "refused") return;
      // Spread out, so that a restarted server isn't met by everyone at once.
      retry = window.setTimeout(connect, delay * (0.75 + Math.random() / 2));
      delay = Math.min(delay * 2, LONGEST_RETRY_MS);
    }

    // A phone that wakes, or finds its network, needn't sit out the wait.
    function retryNow() {
      if (retry === undefined || document.hidden) return;
      clearTimeout(retry);
      connect();
    }

    connect();
    addEventListener("online", retryNow);
    document.addEventListener("visibilitychange", retryNow);
    return () => {
      removeEventListener("online", retryNow);
      document.removeEventListener("visibilitychange", retryNow);
      clearTimeout(retry);
      clearTimeout(watchdog);
      const last = socket.current;
      if (!last) return;
      last.onclose = last.onmessage = null;
      if (last.readyState === WebSocket.CONNECTING) last.onopen = () => last.close();
      else last.close();
      tell({ type: "link", link: "connecting" });
    };
  }, [path, epoch]);

  return useCallback((message) => {
    if (socket.current?.readyState !== WebSocket.OPEN) return false;
    socket.current.send(JSON.stringify(message));
    return true;
  }, []);
}
