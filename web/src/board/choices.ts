import type { Choice, Prompt, View } from "../api/generated";

/** "use:boost c4" is a "use". */
export function kindOf(choice: Choice): string {
  return choice.id.split(/[ :]/)[0] ?? "";
}

export function isLegal(choice: Choice): boolean {
  return !choice.refusal;
}

export function isWorthwhile(choice: Choice): boolean {
  return isLegal(choice) && !choice.idle;
}

export function spendsAClick(choice: Choice): boolean {
  return !!choice.cost?.includes("[click]");
}

/** Whether cards offer menus of plays, as against being picked. */
export function offersPlays(prompt: Prompt): boolean {
  return ["action", "priority", "interrupt", "access"].includes(prompt.topic);
}

/** Choices that are cards and nothing more, which are picked on the cards themselves. */
export function isCardPick(prompt: Prompt, choice: Choice): boolean {
  return ["card", "outside"].includes(kindOf(choice)) && prompt.shape !== "split";
}

/** The card to click for this choice, unless it has a button or is made in a dialog. */
export function pickedOn(prompt: Prompt, choice: Choice): string | undefined {
  if (offersPlays(prompt) || prompt.shape === "order") return undefined;
  const onlyHosts = new Set(prompt.choices.map((each) => each.host));
  if (!onlyHosts.has(undefined) && onlyHosts.size === prompt.choices.length)
    return choice.host ?? undefined;
  return (isCardPick(prompt, choice) && choice.card) || undefined;
}

/** Ordering cards, or picking several that are all off the board, has a dialog of its own. */
export function needsDialog(view: View, prompt: Prompt): boolean {
  if (prompt.shape === "order") return true;
  const onBoard = handlesOnBoard(view);
  return (
    prompt.shape === "subset" &&
    prompt.most > 1 &&
    prompt.choices.every((each) => isCardPick(prompt, each) && !onBoard.has(each.card ?? ""))
  );
}

/** The cards that have a place of their own on the board. */
export function handlesOnBoard(view: View): Set<string> {
  const direct = [
    ...view.servers.flatMap((server) => [...(server.ice ?? []), ...(server.root ?? [])]),
    ...[view.corp, view.runner].flatMap((player) => [
      player.identity,
      ...(player.hand ?? []),
      ...(player.score ?? []),
    ]),
    ...(view.rig ?? []),
  ];
  const found = new Set(direct);
  for (const handle of found)
    for (const hosted of view.cards[handle]?.hosted ?? []) found.add(hosted);
  return found;
}

/** Picking past the limit drops the oldest pick, so that changing your mind is one click. */
export function toggled(picks: string[], id: string, most: number): string[] {
  if (picks.includes(id)) return picks.filter((each) => each !== id);
  return most > 0 ? [...picks, id].slice(-most) : [];
}

/** A payment starts filled in, from its sources in the order given. */
export function firstPicks(prompt?: Prompt): string[] {
  if (prompt?.topic !== "payment" || prompt.shape !== "split") return [];
  const credits = prompt.choices.flatMap(({ id, most = 1 }) =>
    Array<string>(Math.min(most, prompt.most)).fill(id),
  );
  return credits.slice(0, prompt.most);
}

/** Once all are shared out, one more here is one fewer for the latest of the others. */
export function withOneMore(picks: string[], id: string, most: number): string[] {
  const other = picks.findLastIndex((pick) => pick !== id);
  if (picks.length < most) return [...picks, id];
  return other < 0 ? picks : [...picks.toSpliced(other, 1), id];
}
