import { type ReactNode, use, useEffect } from "react";
import { Link, useLocation } from "wouter";
import type { MyGames } from "../api/generated";
import { request, useGet } from "../api/http";
import { LobbyContext } from "../api/lobby";
import { useSession } from "../api/session";
import type { Talk } from "../api/talk";
import logo from "../icon.svg";
import { titleOf } from "../lobby/terms";
import { Act } from "./Form";
import { Broadcast, Notices } from "./Notices";

function Tab({ href, children }: { href: string; children: ReactNode }) {
  const [path] = useLocation();
  return (
    <Link
      href={href}
      aria-current={path === href || path.startsWith(`${href}/`) ? "page" : undefined}
    >
      {children}
    </Link>
  );
}

function Nav({ yourMove }: { yourMove: number }) {
  const { me, leave } = useSession();
  const [path] = useLocation();
  const back = /^\/(games\/|decks)/.test(path) ? `?next=${path}` : "";
  if (me?.banned) return null;
  return (
    <>
      <nav aria-label="Site">
        <Tab href="/">Lobby</Tab>
        {me && (
          <Tab href="/my-games">
            My games
            {!!yourMove && (
              <span className="count" title="Waiting for you">
                {yourMove}
              </span>
            )}
          </Tab>
        )}
        <Tab href="/decks">Decks</Tab>
        <Tab href="/cards">Cards</Tab>
        <Tab href="/guide">Guide</Tab>
        {me?.person.admin && <Tab href="/admin">Admin</Tab>}
      </nav>
      <nav className="yours" aria-label="Account">
        {me && (
          <Tab href="/account">
            <bdi>{me.person.name}</bdi>
          </Tab>
        )}
        {me && !me.person.guest && (
          <Act onClick={() => request("POST", "/logout").then(leave)}>Log out</Act>
        )}
        {(!me || me.person.guest) && (
          <>
            <Tab href={`/login${back}`}>Log in</Tab>
            <Tab href={`/register${back}`}>Register</Tab>
          </>
        )}
      </nav>
    </>
  );
}

interface Props {
  title: string;
  /** Of the page's socket, if that isn't the lobby's. */
  talk?: Talk;
  className?: string;
  children: ReactNode;
}

export function Page({ title, talk, className = "narrow", children }: Props) {
  const lobby = use(LobbyContext);
  const heard = talk ?? lobby?.talk;
  const { me } = useSession();
  const { data: games } = useGet<MyGames>(me && !me.banned ? "/me/games" : undefined);
  const { unfinished = [], offered = [] } = games ?? {};
  const yourMove = unfinished.filter((game) => game.waiting === game.you).length + offered.length;
  const timed = unfinished.find((game) => game.status === "live" && game.terms.timed);
  useEffect(() => {
    const name = title === "Lobby" ? "Rezzed" : `${title} · Rezzed`;
    document.title = yourMove ? `(${yourMove}) ${name}` : name;
    return () => {
      document.title = "Rezzed";
    };
  }, [title, yourMove]);
  return (
    <div className="page">
      <header>
        <Link className="wordmark" href="/">
          <img src={logo} alt="" />
          Rezzed
        </Link>
        <Nav yourMove={yourMove} />
      </header>
      {heard && <Notices talk={heard} />}
      <Broadcast notice={heard?.notice} />
      {timed && (
        <p className="broadcast" role="status">
          <span>
            <bdi>{titleOf(timed)}</bdi> is under way, and timed. If you stay away for 5 minutes,
            your opponent can claim it.
          </span>
          <Link className="button primary" href={`/games/${timed.id}`}>
            Return to it
          </Link>
        </p>
      )}
      <main className={className}>{children}</main>
      <footer>A fan project. Netrunner and its cards belong to their publishers.</footer>
    </div>
  );
}

export function Sheet({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Page title={title}>
      <div className="sheet">
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="sheet" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
