import type { Chat, ChatLine, Deleted, Notice, Error as Refusal } from "./generated";
import type { Link } from "./useSocket";

/** What every socket carries. */
export interface Talk {
  link: Link;
  chat: ChatLine[];
  notice?: Notice;
  error?: { text: string };
}

export type TalkEvent = Chat | Deleted | Notice | Refusal | { type: "link"; link: Link };

export const SILENCE: Talk = { link: "connecting", chat: [] };
const KEPT = 2000;

export function hear<State extends Talk>(state: State, event: TalkEvent): State {
  switch (event.type) {
    case "link":
      // A new connection reads the chat again, since lines may have been missed or blocked.
      return event.link === "open"
        ? { ...state, link: "open", chat: [], notice: undefined, error: undefined }
        : { ...state, link: event.link };
    case "chat": {
      const byId = new Map([...state.chat, ...event.lines].map((line) => [line.id, line]));
      return { ...state, chat: [...byId.values()].sort((a, b) => a.id - b.id).slice(-KEPT) };
    }
    case "deleted": {
      const stays = (line: ChatLine) => line.id !== event.line && line.by.id !== event.by;
      return { ...state, chat: state.chat.filter(stays) };
    }
    case "notice":
      return { ...state, notice: event };
    case "error":
      return { ...state, error: { text: event.message } };
  }
}
