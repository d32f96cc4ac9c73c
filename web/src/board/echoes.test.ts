import { expect, test } from "vitest";
import { isEcho } from "./echoes";

const at = (timeStamp, detail, clientX = 0) => ({ timeStamp, detail, clientX, clientY: 0 });

test("a mouse's echo is what the system counts as a second click, however slow", () => {
  expect(isEcho(at(450, 2), at(0, 1), false)).toBe(true);
  expect(isEcho(at(100, 1), at(0, 1), false)).toBe(false);
  expect(isEcho(at(100, 0), at(0, 0), false)).toBe(false);
});

test("a finger's is a quick second tap in the same place", () => {
  expect(isEcho(at(200, 1, 10), at(0, 1), true)).toBe(true);
  expect(isEcho(at(200, 1, 60), at(0, 1), true)).toBe(false);
  expect(isEcho(at(400, 1), at(0, 1), true)).toBe(false);
});
