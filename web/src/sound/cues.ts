import type { LogLine, View } from "../api/generated";
import type { Sound } from "./synth";

/** One sound for an update: the weightiest thing in it. */
export function cueFor(before: View, view: View, lines: LogLine[]): Sound | undefined {
  const rose = (count: (at: View) => number) => count(view) > count(before);
  const both = (name: "points" | "credits" | "hand_count") => (at: View) =>
    at.corp[name] + at.runner[name];
  const inServers = (at: View) =>
    at.servers.flatMap(({ ice = [], root = [] }) => [...ice, ...root]);
  const isRezzed = (handle: string) =>
    before.cards[handle]?.facedown && !view.cards[handle]?.facedown;
  const isHurt = lines.some(({ parts }) => /takes \d+ \w+ damage/.test(parts.join("")));
  const cues: [unknown, Sound][] = [
    [view.result && !before.result, "end"],
    [rose(both("points")), "points"],
    [isHurt || rose((at) => at.runner.tags ?? 0), "damage"],
    [inServers(view).some(isRezzed), "rez"],
    [view.run && !before.run, "run"],
    [rose(both("credits")), "credit"],
    [both("hand_count")(view) !== both("hand_count")(before), "card"],
  ];
  return cues.find(([holds]) => holds)?.[1];
}
