import type { CardInfo, CardView, Modification, Stat } from "../api/generated";
import { type Catalog, inWords, withChanges } from "./catalog";
import { plainText } from "./RichText";

const COSTS: Stat[] = ["install_cost", "play_cost", "rez_cost"];

/** To play, install or rez it where it is now. */
export function costOf(card: CardInfo, state?: CardView): number | null | undefined {
  const modified = state?.modified?.filter(({ stat }) => COSTS.includes(stat)) ?? [];
  const base = modified.findLast(({ sets }) => sets)?.amount ?? card.cost;
  if (typeof base !== "number") return base;
  return Math.max(
    modified.reduce((total, { amount, sets }) => total + (sets ? 0 : amount), base),
    0,
  );
}

export function reasonFor({ stat, amount, source, sets }: Modification, catalog: Catalog): string {
  const change = sets ? `is ${amount}` : amount > 0 ? `+${amount}` : `−${-amount}`;
  const from = source ? ` from ${catalog.get(source)?.title ?? source}` : "";
  return `${inWords(stat)} ${change}${from}`;
}

/** All that a card's face shows beside its title, for a screen reader. */
export function spoken(state: CardView, catalog: Catalog): string {
  const printed = catalog.get(state.id ?? "");
  const card = printed && withChanges(printed, state.changes);
  const numbers = card && {
    cost: costOf(card, state),
    strength: state.strength ?? card.strength,
    advancement_requirement: card.advancement_requirement,
    agenda_points: card.agenda_points,
    trash_cost: card.trash_cost,
  };
  return [
    ...(card ? [`${[card.card_type_id, ...(card.subtypes ?? [])].map(inWords).join(", ")}.`] : []),
    ...Object.entries(numbers ?? {})
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${inWords(name)} ${value ?? "X"}.`),
    ...(state.modified ?? []).map((each) => `${reasonFor(each, catalog)}.`),
    plainText(card?.summary ?? ""),
  ].join(" ");
}
