import { expect, test } from "vitest";
import type { Tone, WatchedFrame } from "../api/generated";
import { stepFrom, timeline } from "./timeline";

function frame(turn?: number, tone?: Tone): WatchedFrame {
  return {
    views: turn === undefined ? {} : { corp: { turn } },
    whole: turn === 0,
    log: tone ? { corp: [{ parts: [], tone }] } : {},
  };
}

const frames = [
  frame(0),
  frame(1, "turn"),
  frame(),
  frame(1),
  frame(1, "action"),
  frame(2, "turn"),
];
const line = timeline({ title: "", players: {}, frames }, "corp");

test("a step that the viewer didn't see keeps their view, and isn't stopped at", () => {
  expect(line.views.map((view) => view.turn)).toEqual([0, 1, 1, 1, 1, 2]);
  expect(stepFrom(line, 1, "decision", 1)).toBe(3);
  expect(line.logged).toEqual([0, 1, 1, 1, 2, 3]);
});

test("clicks and turns, and the two ends", () => {
  expect([stepFrom(line, 0, "click", 1), stepFrom(line, 3, "click", 1)]).toEqual([3, 5]);
  expect([stepFrom(line, 5, "turn", -1), stepFrom(line, 1, "turn", -1)]).toEqual([1, 0]);
});
