import type { Filed, GameInfo, LogLine, View, Wire } from "./generated";
import { lineOf } from "./lines";
import { hear, SILENCE, type Talk, type TalkEvent } from "./talk";

export interface GameState extends Talk {
  info?: GameInfo;
  view?: View;
  log: LogLine[];
  filed?: Filed;
  /** The prompt that has been answered, until the server replies. */
  answered?: number;
  /** What was last sent, until the server says anything. */
  sent?: Sent;
}

export interface Sent {
  message: Wire["to_game"];
  /** A patch to the view that it is sure to bring, which is shown meanwhile. */
  hope?: object;
}

export type GameEvent =
  Exclude<Wire["from_game"], { type: "pulse" }> | TalkEvent | ({ type: "sent" } & Sent);

export const START: GameState = { ...SILENCE, log: [] };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * RFC 7386, but that a pair in a list stands for that slice of the old list.
 * What the patch doesn't touch keeps its identity.
 */
export function merge(target: unknown, patch: unknown): unknown {
  if (Array.isArray(patch) && Array.isArray(target)) {
    return patch.flatMap((each) => (Array.isArray(each) ? target.slice(...each) : each));
  }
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
    case "presence":
      return { ...state, info: event.game };
    case "sync":
      return { ...state, view: event.view, log: event.log, answered: undefined, sent: undefined };
    case "update":
      return {
        ...state,
        view: merge(state.view, event.patch) as View,
        sent: undefined,
        log: event.log ? [...state.log, ...event.log.map(lineOf)] : state.log,
      };
    case "filed":
      return { ...state, filed: event };
    case "sent": {
      const { message } = event;
      const answered = message.type === "answer" ? message.prompt : state.answered;
      return { ...state, answered, sent: event };
    }
    case "error":
      return { ...hear(state, event), answered: undefined, sent: undefined };
    default:
      return hear(state, event);
  }
}
