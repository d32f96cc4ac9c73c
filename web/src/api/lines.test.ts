import { expect, test } from "vitest";
import { lineOf } from "./lines";

test("a line gets back its subject, its cards and its rule", () => {
  expect(lineOf([" swaps {tithe} and {karuna?}.", "corp", "8.8.1", "action"])).toEqual({
    parts: [
      "Corp swaps ",
      { card: "tithe", secret: false },
      " and ",
      { card: "karuna", secret: true },
      ".",
    ],
    side: "corp",
    rule: "8.8.1",
    tone: "action",
  });
});

test("a cause with no dot is a card, even if it begins with a number", () => {
  expect(lineOf(["{15_minutes} is gone.", null, "15_minutes"])).toEqual({
    parts: [{ card: "15_minutes", secret: false }, " is gone."],
    side: null,
    source: "15_minutes",
  });
});

test("braces in the words stay words", () => {
  expect(lineOf([" says {}tithe} and {}}.", "runner"]).parts).toEqual([
    "Runner says {tithe} and {}.",
  ]);
});
