import { useMemo, useState } from "react";
import { Link, useSearchParams } from "wouter";
import type { GameInfo, Side, View, Watched } from "../api/generated";
import { useGet } from "../api/http";
import { START } from "../api/state";
import { AccessAside } from "../board/AccessPanel";
import { Hand } from "../board/Hand";
import { Layout } from "../board/Layout";
import { Line } from "../board/Log";
import { useTableState } from "../board/table";
import { Scroll } from "../chat/Scroll";
import { SIDES } from "../lobby/terms";
import { Sheet } from "../site/Page";
import { Controls } from "./Controls";
import { ForkDialog, ShareDialog } from "./Dialogs";
import { timeline, VIEWERS, type Watcher } from "./timeline";

const NO_GAME = { state: START, send: () => false };

interface Props {
  id: string;
  /** The id is of a game that they played. */
  isOwn: boolean;
}

function infoFor({ title, players }: Watched): GameInfo {
  const seat = (side: Side) => ({ connected: true, person: { id: "", name: players[side] ?? "" } });
  return {
    id: "",
    terms: { title },
    status: "finished",
    at: "",
    corp: seat("corp"),
    runner: seat("runner"),
  };
}

function Watching({ id, isOwn, replay }: Props & { replay: Watched }) {
  const [query] = useSearchParams();
  const asked = query.get("as") ?? "";
  const [watcher, watchAs] = useState((Object.hasOwn(VIEWERS, asked) ? asked : "open") as Watcher);
  const last = replay.frames.length - 1;
  const [at, go] = useState(Math.min(Math.max(Math.trunc(Number(query.get("at"))) || 0, 0), last));
  const [dialog, show] = useState<"share" | "fork">();
  const line = useMemo(() => timeline(replay, watcher), [replay, watcher]);
  const view = useMemo(
    () => ({ ...line.views[at], prompt: undefined, route: undefined }) as View,
    [line, at],
  );
  const table = useTableState(NO_GAME, infoFor(replay), view);

  const near = watcher === "corp" ? "corp" : "runner";
  const common = { id, at, onClose: () => show(undefined) };
  return (
    <Layout
      table={table}
      near={near}
      below={
        <>
          <Controls line={line} at={at} go={go} />
          <div className="near-edge">
            {SIDES.filter((side) => [side, "open"].includes(watcher)).map((side) => (
              <Hand key={side} side={side} />
            ))}
          </div>
        </>
      }
      beside={
        <>
          <header className="table-menu">
            <Link className="wordmark" href="/">
              Rezzed
            </Link>
            <select
              aria-label="Watch"
              value={watcher}
              onChange={(event) => watchAs(event.target.value as Watcher)}
            >
              {Object.entries(VIEWERS).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </header>
          <div className="buttons replay-actions">
            <button type="button" className="button primary" onClick={() => show("fork")}>
              Play from here
            </button>
            <button type="button" className="button" onClick={() => show("share")}>
              Share
            </button>
            <a className="button" href={`/api/v1/replays/${id}`} download="rezzed-replay.json">
              Download
            </a>
          </div>
          <AccessAside />
          <Scroll label="Log">
            <ol>
              {[...line.log.slice(0, line.logged[at]).entries()].map(([place, each]) => (
                <Line key={place} line={each} />
              ))}
            </ol>
          </Scroll>
        </>
      }
    >
      {dialog === "fork" && (
        <ForkDialog {...common} side={watcher === "open" ? (view.waiting ?? near) : watcher} />
      )}
      {dialog === "share" && <ShareDialog {...common} watcher={watcher} isOwn={isOwn} />}
    </Layout>
  );
}

export function ReplayPage({ id, isOwn }: Props) {
  const { data, error } = useGet<Watched>(`/replays/${id}`, { revalidateOnFocus: false });
  if (error) return <Sheet title="This replay can’t be opened">{error.message}</Sheet>;
  return data ? <Watching id={id} isOwn={isOwn} replay={data} /> : null;
}
