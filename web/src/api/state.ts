import type { ChatLine, GameInfo, LogLine, View, Wire } from "./generated";

export type Link = "connecting" | "open" | "lost" | "refused";

export interface GameState {
  link: Link;
  info?: GameInfo;
  view?: View;
  log: LogLine[];
  chat: ChatLine[];
  /** The prompt that has been answered, until the server replies. */
  answered?: number;
  error?: { text: string };
}

export type GameEvent =
  Wire["from_server"] | { type: "link"; link: Link } | { type: "answered"; prompt: number };

export const START: GameState = { link: "connecting", log: [], chat: [] };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** RFC 7386. What the patch doesn't touch keeps its identity. */
export function merge(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = merge(merged[key], value);
  }
  return merged;
}

export function reduce(state: GameState, event: GameEvent): GameState {
  switch (event.type) {
    case "link":
      // A new connection is sent the whole chat again.
      return { ...state, link: event.link, chat: event.link === "open" ? [] : state.chat };
    case "presence":
      return { ...state, info: event.game };
    case "sync":
      return { ...state, view: event.view, log: event.log, answered: undefined };
    case "update":
      return {
        ...state,
        view: merge(state.view, event.patch) as View,
        log: event.log ? [...state.log, ...event.log] : state.log,
      };
    case "chat":
      return { ...state, chat: [...state.chat, ...event.lines] };
    case "answered":
      return { ...state, answered: event.prompt };
    case "error":
      return { ...state, error: { text: event.message }, answered: undefined };
  }
}
