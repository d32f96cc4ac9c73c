import type { BuiltInDeck, CardInfo, DeckCheck, GameInfo, Join, NewGame } from "./generated";

async function request<T>(path: string, body?: unknown): Promise<T> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/v1${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error("The server can’t be reached.");
  });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new Error(answer?.detail ?? `The server answered ${response.status}.`);
  return answer;
}

export const api = {
  cards: () => request<CardInfo[]>("/cards"),
  decks: () => request<BuiltInDeck[]>("/decks"),
  checkDeck: (text: string) => request<DeckCheck>("/decks/check", { text }),
  createGame: (game: NewGame) => request<GameInfo>("/games", game),
  join: (id: string, seat: Join) => request<GameInfo>(`/games/${id}/join`, seat),
};
