import { expect, test } from "vitest";
import { heading } from "./marking";

test.each([
  [["b", "a"], "Archer has 4 subs (you broke 2)"],
  [["b", "c", "d"], "Archer has 4 subs (you broke 2, but have selected 3)"],
  [[], "Archer has 4 subs (you broke 2, but have selected 0)"],
  [["a", "c"], "Archer has 4 subs (you broke 2, but have selected a different 2)"],
])("marking %j", (marked, expected) => {
  expect(heading("Archer", 4, ["a", "b"], marked)).toBe(expected);
});
