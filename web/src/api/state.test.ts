import { expect, test } from "vitest";
import { merge, reduce, START } from "./state";

test("a patch sets, removes and nests, and replaces lists whole", () => {
  const before = { a: 1, b: { c: 2, d: 3 }, list: [1, 2], kept: { e: 4 } };
  const after = merge(before, { a: null, b: { c: 5 }, list: [3], fresh: { f: 6, g: null } });
  expect(after).toEqual({ b: { c: 5, d: 3 }, list: [3], kept: { e: 4 }, fresh: { f: 6 } });
  expect(after.kept).toBe(before.kept);
  expect(before.b.c).toBe(2);
});

test("an update can keep slices of a list, and its log lines are arrays", () => {
  const log = [[" draws 1 card.", "corp", "8.4.1", "action"]];
  const update = { type: "update", patch: { rig: [[0, 1], "new", [2, 4]] }, log };
  const after = reduce({ ...START, view: { rig: ["a", "b", "c", "d"] } }, update);
  expect(after.view.rig).toEqual(["a", "new", "c", "d"]);
  expect(after.log).toMatchObject([{ side: "corp", rule: "8.4.1", tone: "action" }]);
});

test("an error lets the prompt be answered again", () => {
  const sent = reduce(START, { type: "sent", message: { type: "answer", prompt: 3, picks: [] } });
  expect(sent.answered).toBe(3);
  expect(reduce(sent, { type: "error", message: "No." }).answered).toBeUndefined();
});

test("reconnecting doesn't show the chat twice", () => {
  const chat = { type: "chat", lines: [{ side: "corp", name: "A", text: "hi", after: 0 }] };
  const events = [chat, { type: "link", link: "lost" }, { type: "link", link: "open" }, chat];
  expect(events.reduce(reduce, START).chat).toHaveLength(1);
});
