import { expect, test } from "vitest";
import type { CardInfo } from "../api/generated";
import { withCards } from "./mentions";

const CARDS = [
  ["ping", "Ping", "ice"],
  ["bran", "Brân 1.0", "ice"],
  ["ganked", "Ganked!", "upgrade"],
  ["zahya", "Zahya Sadeghi: Versatile Smuggler", "runner_identity"],
];
const catalog = new Map(
  CARDS.map(([id = "", title, card_type_id]) => [id, { id, title, card_type_id } as CardInfo]),
);

test("a title is found only as a whole, and as printed", () => {
  expect(withCards("Ping, ping, Pinged, Ganked!", catalog)).toEqual([
    { id: "ping", words: "Ping" },
    ", ping, Pinged, ",
    { id: "ganked", words: "Ganked!" },
  ]);
});

test("brackets forgive case, accents and punctuation, and take half an identity's name", () => {
  expect(withCards("[[bran 10]] or [[zahya sadeghi]]", catalog)).toEqual([
    { id: "bran", words: "bran 10" },
    " or ",
    { id: "zahya", words: "zahya sadeghi" },
  ]);
});

test.each(["[[null]]", "[[constructor]]", "undefined", "<b>[credit]</b>", "[[]] [["])(
  "%s stays as it is",
  (text) => expect(withCards(text, catalog)).toEqual([text]),
);
