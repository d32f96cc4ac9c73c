import { expect, test } from "vitest";
import type { CardInfo } from "../api/generated";
import { costCurve, withCopies } from "./contents";

test("a cost curve counts copies, groups the dearest, and leaves out cards with no cost", () => {
  const costs = [0, 2, 2, 7, 15, null, undefined];
  const curve = costCurve(costs.map((cost) => ({ card: { cost } as CardInfo, copies: 3 })));
  expect(curve.map(([label]) => label).join(" ")).toBe("0 1 2 3 4 5 6 7+ X");
  expect(curve.map(([, copies]) => copies)).toEqual([3, 0, 6, 0, 0, 0, 0, 6, 3]);
});

test("a card with no copies is no longer in the deck", () => {
  expect(withCopies({ a: 1, b: 2 }, "a", 0)).toEqual({ b: 2 });
});
