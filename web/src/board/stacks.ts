import type { View } from "../api/generated";
import { offersPlays } from "./choices";

/** Copies go together while nothing tells them apart, and none of them has to be picked. */
export function stacked(view: View, handles: string[]): string[][] {
  const { prompt } = view;
  function look(handle: string): string {
    const state = view.cards[handle];
    const choices = prompt?.choices.filter((each) => [each.card, each.host].includes(handle)) ?? [];
    const isPicked = !!prompt && !offersPlays(prompt) && choices.length > 0;
    if (!state || state.facedown || state.hosted || isPicked) return handle;
    const plays = choices.map(({ label, cost, refusal, idle }) => [label, cost, refusal, idle]);
    return JSON.stringify([Object.entries(state).sort(), plays]);
  }
  const stacks = new Map<string, string[]>();
  for (const handle of handles) {
    const key = look(handle);
    stacks.set(key, [...(stacks.get(key) ?? []), handle]);
  }
  return [...stacks.values()];
}
