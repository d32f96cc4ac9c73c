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
  /** The saved deck has only been put in text form. */
  isUntouched?: boolean;
}

export const NEW = "new";

export function givenBy({ text, identity, cards }: Draft): Given | undefined {
  if (text !== undefined) return text.trim() ? { text } : undefined;
  return identity ? { identity, cards } : undefined;
}

export function isBlank({ text, identity, cards }: Draft): boolean {
  return text === undefined ? !identity && Object.keys(cards).length === 0 : !text.trim();
}

/** A list's comments are moved here when its text goes. */
export function withComments(notes: string, text = "", name = ""): string {
  const comments = [...text.matchAll(/^[ \t]*(?:\/\/|#(?!#))[ \t]*(\S.*)$/gm)]
    .map(([, words = ""]) => words.trim())
    .filter((words) => words !== name && !notes.includes(words));
  return [notes, ...comments].filter(Boolean).join("\n");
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
  const found = parsed(stored);
  const kept = found?.isUntouched && found.saved_at !== deck?.saved_at ? undefined : found;
  const [saved, draft] = [draftOf(deck), { ...draftOf(deck), ...kept }];
  return {
    draft,
    saved,
    change: (changes: Partial<Draft>) =>
      store(JSON.stringify({ ...draft, isUntouched: undefined, ...changes })),
    isEdited: !!kept && !kept.isUntouched && (kept.text !== undefined || differs(draft, saved)),
    discard: () => store(""),
  };
}

/** Whether saving would change anything. `contents` is what its text was read as. */
export function differs(draft: Draft, saved: Draft, contents = draft as Partial<Draft>): boolean {
  const essence = ({ name, notes, format }: Draft, { identity, cards }: Partial<Draft>) =>
    JSON.stringify([name, notes, format, identity, Object.entries(cards ?? {}).sort()]);
  return essence(draft, contents) !== essence(saved, saved);
}
