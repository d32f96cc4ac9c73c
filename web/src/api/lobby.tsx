import { createContext, type ReactNode, use, useEffect, useReducer, useState } from "react";
import { mutate } from "swr";
import { useLocation } from "wouter";
import type { Filter, Listing, Seek, Wire } from "./generated";
import { merge } from "./state";
import { hear, SILENCE, type Talk, type TalkEvent } from "./talk";
import { useSocket } from "./useSocket";

export type Wanted = Omit<Filter, "type">;

export interface Lobby {
  talk: Talk;
  tell: (event: TalkEvent) => void;
  listing?: Listing;
  wanted: Wanted;
  setWanted: (wanted: Wanted) => void;
  seek?: Seek;
  setSeek: (seek?: Seek) => void;
}

export const LobbyContext = createContext<Lobby | undefined>(undefined);

export function useLobby(): Lobby {
  const lobby = use(LobbyContext);
  if (!lobby) throw new Error("There is no lobby here.");
  return lobby;
}

let lastWanted: Wanted = {}; // For when they come back from a game.

/** The site's socket, for every page but a game's. */
export function LobbyProvider({ children }: { children: ReactNode }) {
  const [talk, tell] = useReducer(hear<Talk>, SILENCE);
  const [listing, setListing] = useState<Listing>();
  const [wanted, setWanted] = useState(lastWanted);
  const [seek, setSeek] = useState<Seek>();
  const [, navigate] = useLocation();

  const send = useSocket<Wire["from_lobby"], Wire["to_lobby"]>("/socket", (event) => {
    if (event.type === "listing") setListing(event);
    else if (event.type === "relisting") setListing((old) => merge(old, event.patch) as Listing);
    else if (event.type === "matched") navigate(`/games/${event.game}`);
    else if (event.type === "moved") mutate("/me/games");
    else if (event.type !== "seeking") tell(event);
    if (event.type === "error" || (event.type === "seeking" && !event.on)) setSeek(undefined);
  });

  const isOpen = talk.link === "open";
  useEffect(() => {
    lastWanted = wanted;
    if (isOpen) send({ type: "filter", ...wanted });
  }, [isOpen, wanted, send]);
  useEffect(() => {
    if (isOpen && seek) send(seek);
  }, [isOpen, seek, send]);

  function seekOrStop(next?: Seek) {
    if (!next) send({ type: "unseek" });
    setSeek(next);
  }
  const lobby = { talk, tell, listing, wanted, setWanted, seek, setSeek: seekOrStop };
  return <LobbyContext value={lobby}>{children}</LobbyContext>;
}
