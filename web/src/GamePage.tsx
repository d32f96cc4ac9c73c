import { useEffect } from "react";
import { Link } from "wouter";
import type { GameInfo } from "./api/generated";
import { useGet } from "./api/http";
import { useGame } from "./api/useGame";
import { Board } from "./board/Board";
import { Door } from "./lobby/Door";
import { WaitingRoom } from "./lobby/WaitingRoom";
import { Page, Sheet } from "./site/Page";

function CannotOpen({ why }: { why?: string }) {
  return (
    <Sheet title="This game can’t be opened">
      <p>{why}</p>
      <Link className="button primary" href="/">
        Back to the lobby
      </Link>
    </Sheet>
  );
}

function Inside({ id, askAgain }: { id: string; askAgain: () => void }) {
  const game = useGame(id);
  const { info, view, link, error } = game.state;
  useEffect(() => {
    if (link === "refused") askAgain(); // They may still be welcome at the door.
  }, [link, askAgain]);
  if (link === "refused" || (!info && error)) return <CannotOpen why={error?.text} />;
  if (!info) return null;
  if (view) return <Board game={game} info={info} view={view} />;
  return <WaitingRoom info={info} talk={game.state} />;
}

export function GamePage({ id }: { id: string }) {
  const { data: info, error, mutate } = useGet<GameInfo>(`/games/${id}`);
  const isRefused = (error?.status ?? 500) < 500 && error?.status !== 429;
  if (error && (isRefused || !info)) return <CannotOpen why={error.message} />;
  if (!info) return null;
  if (info.you) return <Inside id={id} askAgain={mutate} />;
  return (
    <Page title="A game">
      <Door info={info} onEnter={mutate} />
    </Page>
  );
}
