import { createContext, use, useRef, useState } from "react";
import type { GameInfo, Prompt, Side, View } from "../api/generated";
import type { Game } from "../api/useGame";
import { seatOf } from "../lobby/terms";
import { firstPicks, toggled } from "./choices";
import { type Fixing, useFixing } from "./fixing";

const DOUBLE_CLICK_MS = 220;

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
  answer: (picks: string[], click?: React.MouseEvent) => void;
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

export function useTableState(game: Game, info: GameInfo, view: View): Table {
  const prompt = view.prompt ?? undefined;
  const number = prompt?.number;
  const [picked, setPicked] = useState<{ number?: number; picks: string[] }>({ picks: [] });
  const [aimed, setAimed] = useState<{ number?: number; server?: number }>({});
  const fixing = useFixing(game.send, !!seatOf(info));
  const answeredAt = useRef(0);
  const [alwaysAt, setAlwaysAt] = useState<number>();
  const always = number !== undefined && alwaysAt === number;

  const picks = picked.number === number ? picked.picks : firstPicks(prompt);
  const busy = game.state.link !== "open" || (!!prompt && game.state.answered === number);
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
    answer(chosen, click) {
      // The second half of a double click mustn't answer a prompt that came in between.
      const isEcho =
        (click?.detail ?? 0) > 1 && performance.now() - answeredAt.current < DOUBLE_CLICK_MS;
      if (!prompt || busy || isEcho) return;
      answeredAt.current = performance.now();
      game.send({
        type: "answer",
        prompt: prompt.number,
        picks: chosen,
        ...(always && { always }),
      });
    },
    send: game.send,
    fixing,
    aimedAt: aimed.number === number ? aimed.server : undefined,
    aim: (server) => setAimed({ number, server }),
  };
}
