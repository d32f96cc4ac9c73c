import { expect, test } from "vitest";
import type { CardInfo, SetInfo } from "../api/generated";
import { search } from "./query";

function card(title: string, details: Partial<CardInfo>): CardInfo {
  const usual = { summary: "", side_id: "corp", faction_id: "jinteki", card_type_id: "ice" };
  return { title, set_ids: [], is_unique: false, ...usual, ...details } as CardInfo;
}

const CARDS = [
  card("Wall", { subtypes: ["barrier"], cost: 3, strength: 2, summary: "End the run." }),
  card("Big Wall", { subtypes: ["barrier"], cost: 4, summary: "End the run.", set_ids: ["one"] }),
  card("Gâte’s Eye", { subtypes: ["code_gate", "ap"], cost: 0, strength: null, faction_id: "nbn" }),
  card("Appraiser", {
    card_type_id: "asset",
    faction_id: "neutral_corp",
    subtypes: ["apparatus"],
    is_unique: true,
    official: { image: null, text: [{ phrases: [{ text: "Build a " }, { text: "wall." }] }] },
  }),
  card("NBN: Made Up", { card_type_id: "corp_identity", faction_id: "nbn" }),
];
const SETS = [{ id: "one", name: "The First", code: "tf", cycle: "early" }] as SetInfo[];

test.each([
  ['t:ice s:barrier f:jinteki x:"end the run" o<4', ["Wall"]],
  ["wall", ["Wall", "Big Wall", "Appraiser"]],
  ["_:wall", ["Big Wall", "Wall"]],
  ["gates EYE", ["Gâte’s Eye"]],
  ["nbn: made", ["NBN: Made Up"]],
  ["barrier big", ["Big Wall"]],
  ["x:“a wall”", ["Appraiser"]],
  ['s:"code gate"', ["Gâte’s Eye"]],
  ["s:ap", ["Gâte’s Eye"]],
  ["t:ice s!barrier", ["Gâte’s Eye"]],
  ["f:n", ["Gâte’s Eye", "NBN: Made Up"]],
  ["f:- u:1", ["Appraiser"]],
  ["t:identity|asset", ["Appraiser", "NBN: Made Up"]],
  ["o:0|4", ["Big Wall", "Gâte’s Eye"]],
  ["o!3", ["Big Wall", "Gâte’s Eye"]],
  ["o>=4", ["Big Wall"]],
  ["p<3", ["Wall"]],
  ["p:X", ["Gâte’s Eye"]],
  ["e:tf", ["Big Wall"]],
  ["c:early t:", ["Big Wall"]],
  ["d:runner", []],
])("%s", (query, titles) => {
  expect(search(CARDS, query, SETS).cards.map(({ title }) => title)).toEqual(titles);
});

test.each([
  ["q:1", "There is no operator q:"],
  ["o<few", "o< needs a number, not “few”."],
  ["t>ice", "t takes : or !, not >"],
])("%s can't be read", (query, fault) => {
  expect(search(CARDS, query)).toEqual({ cards: [], fault });
});
