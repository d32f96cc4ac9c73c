import { expect, test } from "vitest";
import { completions } from "./names";

const titles = [
  "Conduit",
  "Ice Carver",
  "Police",
  "Ice",
  "Temüjin Contract",
  "Salem’s Hospitality",
];
const choices = titles.map((label) => ({ id: label, label }));
const complete = (typed: string, most = 9) => completions(choices, typed, most).map(({ id }) => id);

test("a whole title comes first, then its start, a word's start, and anywhere", () => {
  expect(complete("ice")).toEqual(["Ice", "Ice Carver", "Police"]);
  expect(complete("con")).toEqual(["Conduit", "Temüjin Contract"]);
  expect(complete("ice", 1)).toEqual(["Ice"]);
});

test("case, accents and punctuation don't matter", () => {
  expect(complete("TEMUJ")).toEqual(["Temüjin Contract"]);
  expect(complete("salem's")).toEqual(["Salem’s Hospitality"]);
});

test("nothing is offered for nothing, or for no card", () => {
  expect([complete(" "), complete("zzz")]).toEqual([[], []]);
});
