import { expect, test } from "vitest";
import { handlesOnBoard, kindOf, toggled } from "./choices";

test("a choice's kind is the first word of its id", () => {
  const kinds = ["use:boost c4", "install c2 @-1", "pass"].map((id) => kindOf({ id }));
  expect(kinds).toEqual(["use", "install", "pass"]);
});

test("picking again unpicks, and picking past the limit drops the oldest", () => {
  expect(toggled(["a", "b"], "a", 2)).toEqual(["b"]);
  expect(toggled(["a", "b"], "c", 2)).toEqual(["b", "c"]);
  expect(toggled([], "a", 0)).toEqual([]);
});

test("hosted cards are on the board at any depth, and discarded ones are not", () => {
  const view = {
    cards: { ice: { hosted: ["trojan"] }, trojan: { hosted: ["deep"] } },
    servers: [{ ice: ["ice"] }],
    corp: { identity: "a", discard: ["gone"] },
    runner: { identity: "b" },
  };
  expect([...handlesOnBoard(view)].sort()).toEqual(["a", "b", "deep", "ice", "trojan"]);
});
