import { createContext, use, useEffect } from "react";
import { mutate } from "swr";
import type { CardInfo, Changes, Side } from "../api/generated";

export type Catalog = ReadonlyMap<string, CardInfo>;

export const CatalogContext = createContext<Catalog>(new Map());

export function useCatalog(): Catalog {
  return use(CatalogContext);
}

/** There may have been a sync since the page was loaded. */
export function useCardsNamed(ids: (string | null | undefined)[]) {
  const catalog = useCatalog();
  const missing = ids.find((id) => id && !catalog.has(id));
  useEffect(() => {
    if (missing) mutate("/cards");
  }, [missing]);
}

export const SIDE_NAME: Record<Side, string> = { corp: "Corp", runner: "Runner" };

export function opponentOf(side: Side): Side {
  return side === "corp" ? "runner" : "corp";
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const SPELLINGS: Record<string, string> = {
  ai: "AI",
  ap: "AP",
  next: "NEXT",
  g_mod: "G-mod",
  nbn: "NBN",
  haas_bioroid: "Haas-Bioroid",
  weyland_consortium: "Weyland Consortium",
  sunny_lebeau: "Sunny Lebeau",
  neutral_corp: "Neutral",
  neutral_runner: "Neutral",
};

export function inWords(id: string): string {
  return SPELLINGS[id] ?? id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

export function isIdentity(card: CardInfo): boolean {
  return card.card_type_id.endsWith("identity");
}

/** The card as it is now: flipped, converted, blanked or otherwise changed. */
export function withChanges(card: CardInfo, changes?: Changes | null): CardInfo {
  if (!changes) return card;
  const converted = { cost: undefined, trash_cost: undefined, influence_cost: undefined };
  return { ...card, ...(changes.card_type_id && converted), ...changes } as CardInfo;
}

const TITLES = new Intl.Collator("en", { ignorePunctuation: true });
export const ROLES = ["barrier", "code_gate", "sentry", "fracter", "decoder", "killer", "ai"];

/** The subtypes that say what breaks what. */
export function role(card: CardInfo): string {
  return (card.subtypes ?? [])
    .filter((each) => ROLES.includes(each))
    .map(inWords)
    .join(" · ");
}

/** Both sides' identities are one type, as players speak of them. */
export function typeOf(card: CardInfo): string {
  return isIdentity(card) ? "identity" : card.card_type_id;
}

export function typeLine(card: CardInfo, short = false): string {
  const type = inWords(typeOf(card));
  const subtypes = (card.subtypes ?? []).filter((each) => !short || each !== "icebreaker");
  return [type, ...subtypes.map(inWords)].join(" · ");
}

export function byTitle(a: CardInfo, b: CardInfo): number {
  return TITLES.compare(a.title, b.title);
}
