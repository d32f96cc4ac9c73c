import { expect, test } from "vitest";
import { nearest, WAYS } from "./arrows";

const box = (left, top) => ({ left, top, right: left + 100, bottom: top + 50 });

test("an arrow keeps to its row, and stops at the edge", () => {
  const boxes = [box(0, 0), box(60, 110), box(250, 0)];
  expect(nearest(boxes[0], boxes, WAYS.ArrowRight)).toBe(2);
  expect(nearest(boxes[0], boxes, WAYS.ArrowDown)).toBe(1);
  expect(nearest(boxes[0], boxes, WAYS.ArrowLeft)).toBe(-1);
});
