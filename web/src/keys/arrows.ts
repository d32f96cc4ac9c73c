interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const WAYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SIDEWAYS_WEIGHT = 4;
const ANOTHER_ROW = 10_000;

/** The place in `boxes` of the nearest in that direction, favouring those in line; or -1. */
export function nearest(from: Box, boxes: Box[], [x, y]: [number, number]): number {
  function distance(to: Box): number {
    const across = (to.left + to.right - from.left - from.right) / 2;
    const down = (to.top + to.bottom - from.top - from.bottom) / 2;
    const gap = x
      ? Math.max(to.top - from.bottom, from.top - to.bottom, 0)
      : Math.max(to.left - from.right, from.left - to.right, 0);
    const [ahead, aside] = x ? [across * x, down] : [down * y, across];
    const half = (x ? from.right - from.left : from.bottom - from.top) / 2;
    // A card that is overlapped is less than its width away.
    if (ahead < Math.min(half, 12)) return Infinity;
    return ahead + (x && gap ? ANOTHER_ROW : 0) + gap * SIDEWAYS_WEIGHT + Math.abs(aside) / 10;
  }
  const distances = boxes.map(distance);
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}
