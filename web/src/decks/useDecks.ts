import { mutate } from "swr";
import type { DeckChoice, DeckInfo } from "../api/generated";
import { request, useGet } from "../api/http";
import { useSession } from "../api/session";

/** A person's own decks, newest first, and those that are built in. */
export function useDecks() {
  const { me } = useSession();
  const builtIn = useGet<DeckInfo[]>("/decks");
  const saved = useGet<DeckInfo[]>(me ? "/me/decks" : undefined);
  const mine = me ? saved.data : [];
  return {
    decks: mine && builtIn.data && [...mine, ...builtIn.data],
    failure: (builtIn.error ?? saved.error)?.message,
  };
}

export function choiceOf(deck: DeckInfo): DeckChoice {
  return deck.saved_at ? { saved: deck.id } : { built_in: deck.id };
}

/** Saving makes a guest of a stranger. */
export function useSaving() {
  const { enrol } = useSession();
  return async function save(deck: object, over?: string): Promise<DeckInfo> {
    await enrol();
    const saved = await (over
      ? request<DeckInfo>("PUT", `/me/decks/${over}`, deck)
      : request<DeckInfo>("POST", "/me/decks", deck));
    await mutate("/me/decks", request("GET", "/me/decks"), { revalidate: false });
    return saved;
  };
}
