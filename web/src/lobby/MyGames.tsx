import { useState } from "react";
import { Link, Redirect } from "wouter";
import type { GameInfo, MyGames as Games } from "../api/generated";
import { request, useGet } from "../api/http";
import { useSession } from "../api/session";
import { Upload } from "../replay/Upload";
import { Act } from "../site/Form";
import { Page, Section } from "../site/Page";
import { When } from "../site/When";
import { GameRow } from "./GameRow";
import { freeSide } from "./terms";

const PAGE = 100;

function standing(info: GameInfo): string {
  if (info.result)
    return info.result.winner === info.you ? "Won" : info.result.winner ? "Lost" : "Drawn";
  if (!info.you) return "Rematch offered";
  if (info.status === "waiting") return freeSide(info) ? "No opponent yet" : "Picking decks";
  return info.waiting === info.you ? "Your move" : "Their move";
}

function Rows({
  games,
  none,
  onChange,
}: {
  games: GameInfo[];
  none: string;
  onChange: () => unknown;
}) {
  if (games.length === 0) return <p className="vacant">{none}</p>;
  const leave = (info: GameInfo) =>
    request("DELETE", `/games/${info.id}/seats/${info.you}`).then(onChange);
  return (
    <ul className="game-rows">
      {games.map((info) => (
        <GameRow key={info.id} info={info}>
          <p className={`standing ${info.waiting === info.you ? "yours" : ""}`}>
            {standing(info)}
            <small>
              <When at={info.at} />
            </small>
          </p>
          {info.status === "waiting" && info.you && <Act onClick={() => leave(info)}>Leave</Act>}
          {info.result && (
            <Link className="button" href={`/games/${info.id}/replay`}>
              Replay
            </Link>
          )}
          <Link
            className={info.waiting === info.you ? "button primary" : "button"}
            href={`/games/${info.id}`}
          >
            Open
          </Link>
        </GameRow>
      ))}
    </ul>
  );
}

export function MyGames() {
  const { me } = useSession();
  const [skip, setSkip] = useState(0);
  const path = skip ? `/me/games?skip=${skip}` : "/me/games";
  const { data, error, mutate } = useGet<Games>(me && path, { keepPreviousData: true });
  if (!me) return <Redirect to="/login?next=/my-games" replace />;
  const yoursFirst = (a: GameInfo, b: GameInfo) =>
    Number(b.waiting === b.you) - Number(a.waiting === a.you);
  return (
    <Page title="My games" className="wide stack">
      {error && <p className="problem">{error.message}</p>}
      {data && (
        <>
          <Section title="Unfinished">
            <Rows
              games={[...data.offered, ...data.unfinished].sort(yoursFirst)}
              none="You have no game under way."
              onChange={mutate}
            />
          </Section>
          <Section title="Finished">
            <Rows games={data.finished} none="No finished games." onChange={mutate} />
            <div className="buttons">
              {skip > 0 && (
                <button type="button" className="button" onClick={() => setSkip(skip - PAGE)}>
                  Later
                </button>
              )}
              {data.finished.length === PAGE && (
                <button type="button" className="button" onClick={() => setSkip(skip + PAGE)}>
                  Earlier
                </button>
              )}
            </div>
            <Upload />
          </Section>
        </>
      )}
    </Page>
  );
}
