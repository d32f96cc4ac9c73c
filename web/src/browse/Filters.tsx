import type { CardInfo, SetInfo } from "../api/generated";
import { useGet } from "../api/http";
import { inWords, SIDE_NAME, typeOf } from "../cards/catalog";
import { FORMATS } from "../lobby/terms";

const factionOf = (card: CardInfo) => card.faction_id.replace(/^neutral.*/, "neutral");

/** For each filter: what it is called, and the values that a card has. */
const FILTERS = {
  side: ["Either side", (card) => [card.side_id]],
  faction: ["Any faction", (card) => [factionOf(card)]],
  type: ["Any type", (card) => [typeOf(card)]],
  set: ["Any set", (card) => card.set_ids],
  format: ["Any format", (card) => card.legal_in.filter((each) => each !== "casual")],
  played: ["Automated or not", (card) => [card.automated ? "automated" : "by_hand"]],
} satisfies Record<string, [string, (card: CardInfo) => string[]]>;

export type Filter = keyof typeof FILTERS;
export type Chosen = Partial<Record<Filter, string>>;
export const EVERY_FILTER = Object.keys(FILTERS) as Filter[];

export function filtered(cards: Iterable<CardInfo>, chosen: Chosen): CardInfo[] {
  const has = (card: CardInfo, name: Filter): string[] => FILTERS[name][1](card);
  return [...cards].filter((card) =>
    EVERY_FILTER.every((name) => !chosen[name] || has(card, name).includes(chosen[name])),
  );
}

export function useSets(): SetInfo[] | undefined {
  return useGet<SetInfo[]>("/sets", { revalidateOnFocus: false }).data;
}

interface Props {
  among: CardInfo[];
  shown: Filter[];
  chosen: Chosen;
  onChange: (name: Filter, value: string) => void;
}

export function Filters({ among, shown, chosen, onChange }: Props) {
  const sets = useSets() ?? [];
  const named: Partial<Record<Filter, [string, string][]>> = {
    side: Object.entries(SIDE_NAME),
    set: sets.map(({ id, name }) => [id, name]),
    format: Object.entries(FORMATS),
  };
  return shown.map((name) => {
    const [any, valuesOf] = FILTERS[name];
    const values = new Set<string>(
      filtered(among, { side: name === "side" ? "" : chosen.side }).flatMap<string>(valuesOf),
    );
    if (chosen[name]) values.add(chosen[name]);
    const options = named[name] ?? [...values].sort().map((id) => [id, inWords(id)] as const);
    return (
      <select
        key={name}
        aria-label={inWords(name)}
        value={chosen[name] ?? ""}
        onChange={(event) => onChange(name, event.target.value)}
      >
        <option value="">{any}</option>
        {options
          .filter(([id]) => values.has(id))
          .map(([id, words]) => (
            <option key={id} value={id}>
              {words}
            </option>
          ))}
      </select>
    );
  });
}
