import type { Choice, View } from "../api/generated";
import type { Catalog } from "../cards/catalog";

export function hostName(view: View, catalog: Catalog, handle: string): string {
  const server = view.servers.find((each) => each.ice?.includes(handle));
  const name = catalog.get(view.cards[handle]?.id ?? "")?.title ?? "facedown ice";
  const place = (server?.ice?.indexOf(handle) ?? 0) + 1;
  return server ? `${name} (${server.name}, ice ${place})` : name;
}

function plain(title: string): string {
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
