/** Searching cards, with NetrunnerDB's operators. */

import type { CardInfo, SetInfo } from "../api/generated";
import { byTitle, inWords, typeOf } from "../cards/catalog";

type Test = (card: CardInfo) => boolean;
type Stat = (card: CardInfo) => number | null | undefined;

export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();
}

const bare = (text: string) => folded(text).replace(/[^\p{L}\p{N}]/gu, "");
const searchable = new WeakMap<CardInfo, { title: string; text: string; subtypes: string }>();

function wordsOf(card: CardInfo) {
  const lines = card.official?.text.map(({ phrases }) => phrases.map(({ text }) => text).join(""));
  const found = searchable.get(card) ?? {
    title: bare(card.title),
    text: folded(lines?.join("\n") ?? card.summary),
    subtypes: folded((card.subtypes ?? []).map(inWords).join("\n")),
  };
  searchable.set(card, found);
  return found;
}

const FACTIONS = new Map(
  Object.entries({ a: "anarch", n: "nbn", s: "shaper", hb: "haas", "-": "neutral" }),
);

/** A short word must be whole, so that s:ai isn't every subtype that begins so. */
function names(value: string, name: string): boolean {
  return bare(value).length > 2 ? bare(name).startsWith(bare(value)) : bare(name) === bare(value);
}

function inSets(ids: string[]): Test {
  return (card) => card.set_ids.some((id) => ids.includes(id));
}

const WORDS: Record<string, [string, (value: string, sets: SetInfo[]) => Test]> = {
  _: ["title", (value) => (card) => wordsOf(card).title.includes(bare(value))],
  x: ["text", (value) => (card) => wordsOf(card).text.includes(value)],
  t: ["type", (value) => (card) => typeOf(card).startsWith(value)],
  s: ["subtype", (value) => (card) => !!card.subtypes?.some((each) => names(value, each))],
  f: [
    "faction",
    (value) => (card) => bare(card.faction_id).startsWith(bare(FACTIONS.get(value) ?? value)),
  ],
  d: ["side", (value) => (card) => card.side_id.startsWith(value)],
  u: ["unique (1 or 0)", (value) => (card) => card.is_unique === /^[1ty]/.test(value)],
  e: [
    "set",
    (value, sets) => {
      const coded = sets.filter((set) => set.code === value);
      const found = coded.length ? coded : sets.filter((set) => names(value, set.name));
      return inSets(found.map((set) => set.id));
    },
  ],
  c: ["cycle", (value, sets) => inSets(sets.filter((s) => names(value, s.cycle)).map((s) => s.id))],
};

const NUMBERS: Record<string, [string, Stat]> = {
  o: ["cost", (card) => card.cost],
  p: ["strength", (card) => card.strength],
  n: ["influence", (card) => card.influence_cost],
  g: ["advancement needed", (card) => card.advancement_requirement],
  v: ["agenda points", (card) => card.agenda_points],
  m: ["memory", (card) => card.memory_cost],
  h: ["trash cost", (card) => card.trash_cost],
  l: ["base link", (card) => card.base_link],
};

export const OPERATORS = Object.entries({ ...WORDS, ...NUMBERS }).map(
  ([key, [meaning]]) => [key, meaning] as const,
);

const COMPARE: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

function numberTest(key: string, sign: string, value: string, stat: Stat): Test {
  if (value === "x" && !COMPARE[sign]) return (card) => stat(card) === null;
  if (!/^\d+$/.test(value)) throw new Error(`${key}${sign} needs a number, not “${value}”.`);
  const compare = COMPARE[sign] ?? ((a, b) => a === b);
  return (card) => typeof stat(card) === "number" && compare(Number(stat(card)), Number(value));
}

function operator(key: string, sign: string, values: string[], sets: SetInfo[]): Test {
  const [word, stat] = [WORDS[key]?.[1], NUMBERS[key]?.[1]];
  if (!word && !stat) throw new Error(`There is no operator ${key}${sign}`);
  if (word && COMPARE[sign]) throw new Error(`${key} takes : or !, not ${sign}`);
  const tests = values.map((v) => (stat ? numberTest(key, sign, v, stat) : word?.(v, sets)));
  const any: Test = (card) => tests.some((test) => test?.(card));
  return sign === "!" ? (card) => !any(card) && (!stat || stat(card) !== undefined) : any;
}

const TERM = /(?:([a-z_])(<=|>=|[:!<>=]))?((?:"[^"]*"?|[^\s"])*)/g;

export interface Found {
  cards: CardInfo[];
  /** Why the query can't be read. */
  fault?: string;
}

/** A plain word may be in the title, text or subtypes. Titles come first. */
export function search(
  cards: CardInfo[],
  query: string,
  sets: SetInfo[] = [],
  lateness = (_: CardInfo) => 0,
): Found {
  const tests: Test[] = [];
  const plain: string[] = [];
  try {
    for (const [, key, sign, written = ""] of folded(query).matchAll(TERM)) {
      const values = written.replaceAll('"', "").split("|").filter(Boolean);
      if (key && sign && values.length) tests.push(operator(key, sign, values, sets));
      else if (values.length) plain.push(values.join("|"));
    }
  } catch (fault) {
    return { cards: [], fault: (fault as Error).message };
  }
  const whole = bare(plain.join(""));
  const keyed = plain.map((word) => ({
    options: word.split("|"),
    keys: word.split("|").map(bare),
  }));
  function rank(card: CardInfo): number {
    const { title, text, subtypes } = wordsOf(card);
    const inTitle = ({ keys }: (typeof keyed)[0]) => keys.some((key) => key && title.includes(key));
    if (title.startsWith(whole) && (whole || !plain.length)) return title === whole ? 0 : 1;
    if (keyed.every(inTitle)) return 2;
    const elsewhere = (word: string) => subtypes.includes(word) || text.includes(word);
    return keyed.every((word) => inTitle(word) || word.options.some(elsewhere)) ? 3 : -1;
  }
  const ranked = cards
    .filter((card) => tests.every((test) => test(card)))
    .map((card) => ({ card, rank: rank(card) }))
    .filter(({ rank }) => rank >= 0)
    .sort(
      (a, b) => a.rank - b.rank || lateness(a.card) - lateness(b.card) || byTitle(a.card, b.card),
    );
  return { cards: ranked.map(({ card }) => card) };
}
