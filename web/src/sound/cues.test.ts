import { expect, test } from "vitest";
import { merge } from "../api/state";
import { cueFor } from "./cues";

const player = { credits: 5, points: 0, hand_count: 5 };
const before = {
  corp: player,
  runner: player,
  servers: [{ ice: ["c1"] }],
  cards: { c1: { facedown: true } },
};

test.each([
  [{ corp: { credits: 9, hand_count: 4 } }, "credit"],
  [{ corp: { credits: 12, points: 2 } }, "points"],
  [{ corp: { credits: 2 }, cards: { c1: { facedown: null } } }, "rez"],
  [{ run: { server: 1 } }, "run"],
  [{ runner: { hand_count: 6 } }, "card"],
  [{ waiting: "corp" }, undefined],
])("%j sounds as %s", (patch, sound) => {
  expect(cueFor(before, merge(before, patch), [])).toBe(sound);
});

test("damage outweighs the cards that it takes", () => {
  const lines = [{ parts: ["Runner takes 1 net damage and loses ", { card: "unity" }] }];
  expect(cueFor(before, merge(before, { runner: { hand_count: 4 } }), lines)).toBe("damage");
});
