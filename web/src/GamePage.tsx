import { useEffect } from "react";
import { Link } from "wouter";
import type { GameInfo } from "./api/generated";
import { useGet } from "./api/http";
import { useGame } from "./api/useGame";
import { Board } from "./board/Board";
import { Door } from "./lobby/Door";
import { delayOf } from "./lobby/terms";
import { WaitingRoom } from "./lobby/WaitingRoom";
import { Page, Sheet } from "./site/Page";
import { Overlay } from "./stream/Overlay";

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

interface Props {
  id: string;
  overlay?: boolean;
}

function Inside({ id, overlay, askAgain }: Props & { askAgain: () => void }) {
  const game = useGame(id);
  const { info, view, link, error } = game.state;
  useEffect(() => {
    if (link === "refused") askAgain(); // They may still be welcome at the door.
  }, [link, askAgain]);
  if (link === "refused" || (!info && error)) return <CannotOpen why={error?.text} />;
  if (!info) return null;
  if (overlay)
    return view ? <Overlay game={game} info={info} view={view} /> : <main className="overlay" />;
  if (view) return <Board game={game} info={info} view={view} />;
  if (info.you === "open" && info.terms.delay_seconds && info.status !== "waiting") {
    return (
      <Sheet title="The game has begun">
        <p>
          Spectators see both hands, so it is shown {delayOf(info.terms.delay_seconds)} late. It
          will appear here.
        </p>
      </Sheet>
    );
  }
  return <WaitingRoom info={info} talk={game.state} />;
}

export function GamePage({ id, overlay }: Props) {
  const { data: info, error, mutate } = useGet<GameInfo>(`/games/${id}`);
  const isRefused = (error?.status ?? 500) < 500 && error?.status !== 429;
  if (error && (isRefused || !info)) return <CannotOpen why={error.message} />;
  if (!info) return null;
  if (info.you) return <Inside id={id} overlay={overlay} askAgain={mutate} />;
  return (
    <Page title="A game">
      <Door info={info} onEnter={mutate} />
    </Page>
  );
}
