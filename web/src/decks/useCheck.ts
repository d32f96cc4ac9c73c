import { useEffect, useState } from "react";
import useSWR from "swr";
import type { DeckCheck, Format } from "../api/generated";
import { type Refusal, request } from "../api/http";
import { useCardsNamed } from "../cards/catalog";
import type { Cards } from "./contents";

export type Given = { text: string } | { identity: string; cards: Cards };

export interface Checked {
  /** It may be of a moment ago. */
  check?: DeckCheck;
  isCurrent: boolean;
  refusal?: string;
}

const PAUSE_MS = 200;

export function checkDeck(given: Given, format: Format): Promise<DeckCheck> {
  return request("POST", "/decks/check", { ...given, format });
}

/** The server's verdict, as the deck is edited. */
export function useCheck(given: Given | undefined, format: Format): Checked {
  const wanted = given && JSON.stringify(given);
  const [asked, ask] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => ask(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { data, error, isLoading } = useSWR<DeckCheck, Refusal>(
    asked && [asked, format],
    () => checkDeck(JSON.parse(asked ?? ""), format),
    {
      keepPreviousData: true,
      errorRetryInterval: 2000,
      shouldRetryOnError: ({ status = 500 }) => status >= 429,
    },
  );
  useCardsNamed([data?.identity, ...Object.keys(data?.cards ?? {})]);
  if (!given) return { isCurrent: true };
  return {
    check: data,
    isCurrent: asked === wanted && !isLoading && !error,
    refusal: error?.message,
  };
}
