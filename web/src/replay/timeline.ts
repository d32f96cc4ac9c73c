import type { LogLine, View, Watched } from "../api/generated";
import { merge } from "../api/state";

export const VIEWERS = { open: "Everything", corp: "As the Corp", runner: "As the Runner" };
export type Watcher = keyof typeof VIEWERS;
export type Stride = "decision" | "click" | "turn";

export interface Timeline {
  views: View[];
  log: LogLine[];
  /** How many lines the log has at each step. */
  logged: number[];
  /** The steps that each stride stops at. */
  stops: Record<Stride, number[]>;
}

export function timeline({ frames }: Watched, watcher: Watcher): Timeline {
  const line: Timeline = {
    views: [],
    log: [],
    logged: [],
    stops: { decision: [], click: [], turn: [] },
  };
  let view: unknown;
  for (const [step, frame] of frames.entries()) {
    const [patch, lines = []] = [frame.views[watcher], frame.log[watcher]];
    if (patch) view = merge(frame.whole ? undefined : view, patch);
    line.views.push(view as View);
    line.logged.push(line.log.push(...lines));
    const has = (tone: string) => lines.some((each) => each.tone === tone);
    if (patch) line.stops.decision.push(step);
    if (has("action")) line.stops.click.push(step - 1); // Just before it is taken.
    if (has("turn")) line.stops.turn.push(step);
  }
  return line;
}

export function stepFrom(line: Timeline, at: number, stride: Stride, way: 1 | -1): number {
  const stops = line.stops[stride];
  if (way < 0) return Math.max(stops.findLast((stop) => stop < at) ?? 0, 0);
  return stops.find((stop) => stop > at) ?? line.views.length - 1;
}
