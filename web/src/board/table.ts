import { createContext, use, useMemo, useState } from "react";
import type { GameInfo, Prompt, Side, View } from "../api/generated";
import { merge } from "../api/state";
import type { Game } from "../api/useGame";
import { seatOf } from "../lobby/terms";
import { firstPicks, toggled } from "./choices";
import { useNoEcho } from "./echoes";
import { type Fixing, useFixing } from "./fixing";
import { useFresh } from "./fresh";

/** Each of these is sure to be followed by an update or an error. */
const MOVES = ["answer", "go", "mark", "skip", "fire", "reply"];
/** A double click may mean two of these. */
const HARMLESS = ["quote", "aim"];

export interface Table {
  view: View;
  info: GameInfo;
  seat?: Side;
  prompt?: Prompt;
  /** An answer is on its way, or there is no connection to send one on. */
  busy: boolean;
  picks: string[];
  setPicks: (picks: string[]) => void;
  toggle: (id: string) => void;
  /** Whether this answer is to stand for the rest of the game. */
  always: boolean;
  setAlways: (always: boolean) => void;
  answer: (picks: string[]) => void;
  /** The choices that are on their way. */
  sent: string[];
  /** The cards that have just changed. */
  fresh: Set<string>;
  send: Game["send"];
  fixing: Fixing;
  /** The server that a choice under the pointer is about. */
  aimedAt?: number;
  aim: (server?: number) => void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("There is no table here.");
  return table;
}

export function useTableState(game: Game, info: GameInfo, told: View): Table {
  const { link, answered, sent } = game.state;
  const hope = sent?.hope;
  const view = useMemo(() => (hope ? (merge(told, hope) as View) : told), [told, hope]);
  const noEcho = useNoEcho();
  const send: Game["send"] = (message, hoped) => {
    if (!HARMLESS.includes(message.type)) noEcho();
    return game.send(message, hoped);
  };
  const prompt = view.prompt ?? undefined;
  const number = prompt?.number;
  const [picked, setPicked] = useState<{ number?: number; picks: string[] }>({ picks: [] });
  const [aimed, setAimed] = useState<{ number?: number; server?: number }>({});
  const fixing = useFixing(send, !!seatOf(info));
  const [alwaysAt, setAlwaysAt] = useState<number>();
  const always = number !== undefined && alwaysAt === number;

  const picks = picked.number === number ? picked.picks : firstPicks(prompt);
  const busy =
    link !== "open" ||
    (!!prompt && answered === number) ||
    MOVES.includes(sent?.message.type ?? "");
  return {
    view,
    info,
    seat: seatOf(info),
    prompt,
    busy,
    picks,
    setPicks: (next) => setPicked({ number, picks: next }),
    toggle: (id) => setPicked({ number, picks: toggled(picks, id, prompt?.most ?? 0) }),
    always,
    setAlways: (on) => setAlwaysAt(on ? number : undefined),
    sent: sent?.message.type === "answer" ? sent.message.picks : [],
    fresh: useFresh(told),
    answer(chosen) {
      if (!prompt || busy) return;
      send({
        type: "answer",
        prompt: prompt.number,
        picks: chosen,
        ...(always && { always }),
      });
    },
    send,
    fixing,
    aimedAt: aimed.number === number ? aimed.server : undefined,
    aim: (server) => setAimed({ number, server }),
  };
}
