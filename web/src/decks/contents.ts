/** Counting what is in a deck. Whether it is legal is the server's to say. */

import type { CardInfo } from "../api/generated";
import { byTitle, type Catalog, counted } from "../cards/catalog";

export type Cards = Record<string, number>;
export interface Entry {
  card: CardInfo;
  copies: number;
}

const TYPES = "agenda asset operation upgrade ice event hardware resource program".split(" ");
const DEAREST = 7;

export function sum(amounts: Cards): number {
  return Object.values(amounts).reduce((total, each) => total + each, 0);
}

export function size(cards: Cards): string {
  return counted(sum(cards), "card");
}

export function copiesIn(entries: Entry[]): number {
  return entries.reduce((total, { copies }) => total + copies, 0);
}

export function entriesOf(cards: Cards, catalog: Catalog): Entry[] {
  return Object.entries(cards)
    .flatMap(([id, copies]) => {
      const card = catalog.get(id);
      return card ? [{ card, copies }] : [];
    })
    .sort((a, b) => byTitle(a.card, b.card));
}

export function byType(entries: Entry[]): [string, Entry[]][] {
  const types = new Set([...TYPES, ...entries.map(({ card }) => card.card_type_id)]);
  return [...types]
    .map((type): [string, Entry[]] => [type, entries.filter((e) => e.card.card_type_id === type)])
    .filter(([, found]) => found.length > 0);
}

/** How many copies have each play, install or rez cost. */
export function costCurve(entries: Entry[]): [string, number][] {
  const label = (cost: number | null) =>
    cost === null ? "X" : cost < DEAREST ? `${cost}` : `${DEAREST}+`;
  const curve = new Map(Array.from({ length: DEAREST + 1 }, (_, cost) => [label(cost), 0]));
  for (const { card, copies } of entries) {
    if (card.cost !== undefined)
      curve.set(label(card.cost), (curve.get(label(card.cost)) ?? 0) + copies);
  }
  return [...curve];
}

export function withCopies(cards: Cards, id: string, copies: number): Cards {
  return Object.fromEntries(Object.entries({ ...cards, [id]: copies }).filter(([, n]) => n > 0));
}

export function shuffled(entries: Entry[]): { card: CardInfo; key: number }[] {
  return entries
    .flatMap(({ card, copies }) =>
      Array.from({ length: copies }, () => ({ card, key: Math.random() })),
    )
    .sort((a, b) => a.key - b.key);
}
