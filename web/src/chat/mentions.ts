import { type Catalog, isIdentity } from "../cards/catalog";

export type Part = string | { id: string; words: string };

interface Index {
  exact: Map<string, string>;
  loose: Map<string, string>;
  pattern: RegExp;
}

const indexes = new WeakMap<Catalog, Index>();

function loosely(title: string): string {
  return title
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

function index(catalog: Catalog): Index {
  const exact = new Map<string, string>();
  const loose = new Map<string, string>();
  for (const card of catalog.values()) {
    exact.set(card.title, card.id).set(card.title.replaceAll("’", "'"), card.id);
    loose.set(loosely(card.title), card.id);
  }
  for (const card of [...catalog.values()].filter(isIdentity)) {
    for (const half of card.title.split(": ").map(loosely)) {
      if (!loose.has(half)) loose.set(half, card.id);
    }
  }
  const titles = [...exact.keys()]
    .sort((a, b) => b.length - a.length)
    .map((title) => title.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const whole = `(?<![\\p{L}\\p{N}])(?:${titles.join("|")})(?![\\p{L}\\p{N}])`;
  return { exact, loose, pattern: new RegExp(`\\[\\[([^\\[\\]]+)\\]\\]|${whole}`, "gu") };
}

/** Finds titles that are spelt as printed, and any spelling in [[double brackets]]. */
export function withCards(text: string, catalog: Catalog): Part[] {
  const known = indexes.get(catalog) ?? index(catalog);
  indexes.set(catalog, known);
  const parts: Part[] = [];
  let at = 0;
  for (const found of text.matchAll(known.pattern)) {
    const [whole, bracketed] = found;
    const id = bracketed ? known.loose.get(loosely(bracketed)) : known.exact.get(whole);
    if (!id) continue;
    parts.push(text.slice(at, found.index), { id, words: bracketed ?? whole });
    at = found.index + whole.length;
  }
  return [...parts, text.slice(at)].filter(Boolean);
}
