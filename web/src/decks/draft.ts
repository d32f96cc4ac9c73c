import type { DeckInfo, Format } from "../api/generated";
import { useRemembered } from "../site/useRemembered";
import type { Cards } from "./contents";
import type { Given } from "./useCheck";

export interface Draft {
  name: string;
  notes: string;
  format: Format;
  identity?: string;
  cards: Cards;
  /** While it is edited as text, this is the deck. */
  text?: string;
  /** Of the saved deck that it began from. */
  saved_at?: string | null;
}

export const NEW = "new";

export function givenBy({ text, identity, cards }: Draft): Given | undefined {
  if (text !== undefined) return text.trim() ? { text } : undefined;
  return identity ? { identity, cards } : undefined;
}

function draftOf(deck?: DeckInfo): Draft {
  if (!deck) return { name: "", notes: "", format: "casual", cards: {} };
  const { name, notes = "", format, identity, cards, saved_at } = deck;
  return { name, notes, format, identity, cards, saved_at };
}

function parsed(stored: string): Draft | undefined {
  try {
    return JSON.parse(stored);
  } catch {}
}

/** Changes stay in this browser until they are saved or discarded. */
export function useDraft(id: string, deck?: DeckInfo) {
  const [stored, store] = useRemembered(`draft.${id}`);
  const kept = parsed(stored);
  const [saved, draft] = [draftOf(deck), { ...draftOf(deck), ...kept }];
  return {
    draft,
    saved,
    change: (changes: Partial<Draft>) => store(JSON.stringify({ ...draft, ...changes })),
    discard: () => store(""),
  };
}

/** Whether saving would change anything. `contents` is what its text was read as. */
export function differs(draft: Draft, saved: Draft, contents = draft as Partial<Draft>): boolean {
  const essence = ({ name, notes, format }: Draft, { identity, cards }: Partial<Draft>) =>
    JSON.stringify([name, notes, format, identity, Object.entries(cards ?? {}).sort()]);
  return essence(draft, contents) !== essence(saved, saved);
}
