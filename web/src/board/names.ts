import type { Choice, View } from "../api/generated";
import type { Catalog } from "../cards/catalog";

/** Where a Corp card is. Ice is counted from the innermost. */
export function placeOf(view: View, handle: string): string | undefined {
  for (const { name, ice, root } of view.servers) {
    if (ice?.includes(handle)) return `${name}, ice ${ice.indexOf(handle) + 1}`;
    if (root?.includes(handle)) return name;
  }
  if (view.corp.hand?.includes(handle)) return "in HQ";
  return view.corp.discard?.includes(handle) ? "in Archives" : undefined;
}

function placed(name: string, place?: string): string {
  return place ? `${name} (${place})` : name;
}

export function hostName(view: View, catalog: Catalog, handle: string): string {
  const name = catalog.get(view.cards[handle]?.id ?? "")?.title ?? "facedown ice";
  return placed(name, placeOf(view, handle));
}

/** A card's title, with its place if one of the others is a copy of it. */
export function nameAmong(view: View, catalog: Catalog, handle: string, others: string[]) {
  const id = view.cards[handle]?.id;
  const title = catalog.get(id ?? "")?.title;
  const hasTwin = others.some((other) => other !== handle && view.cards[other]?.id === id);
  return title && hasTwin ? placed(title, placeOf(view, handle)) : title;
}

export function plain(title: string): string {
  return title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9 ]/g, "")
    .trim();
}

/** Titles that hold what was typed, whatever its accents and punctuation. The closest are first. */
export function completions(choices: Choice[], typed: string, most: number): Choice[] {
  const wanted = plain(typed);
  if (!wanted) return [];
  function distance({ label = "" }: Choice): number {
    const title = plain(label);
    const tests = [title === wanted, title.startsWith(wanted), title.includes(` ${wanted}`)];
    return [...tests, title.includes(wanted)].indexOf(true);
  }
  return choices
    .filter((each) => distance(each) >= 0)
    .sort((one, other) => distance(one) - distance(other))
    .slice(0, most);
}
