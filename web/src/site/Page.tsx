import { type ReactNode, use, useEffect } from "react";
import { Link, useLocation } from "wouter";
import type { MyGames } from "../api/generated";
import { useGet } from "../api/http";
import { LobbyContext } from "../api/lobby";
import { useSession } from "../api/session";
import type { Talk } from "../api/talk";
import logo from "../icon.svg";
import { Broadcast, Notices } from "./Notices";

function Tab({ href, children }: { href: string; children: ReactNode }) {
  const [path] = useLocation();
  return (
    <Link href={href} aria-current={path === href ? "page" : undefined}>
      {children}
    </Link>
  );
}

function Nav() {
  const { me } = useSession();
  const { data: games } = useGet<MyGames>(me && !me.banned ? "/me/games" : undefined);
  const yourMove = games?.unfinished.filter((game) => game.waiting === game.you).length;
  const [path] = useLocation();
  const back = path.startsWith("/games/") ? `?next=${path}` : "";
  if (me?.banned) return null;
  return (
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
      {me?.person.admin && <Tab href="/admin">Admin</Tab>}
      <span className="gap" />
      {me && (
        <Tab href="/account">
          <bdi>{me.person.name}</bdi>
        </Tab>
      )}
      {(!me || me.person.guest) && (
        <>
          <Tab href={`/login${back}`}>Log in</Tab>
          <Tab href={`/register${back}`}>Register</Tab>
        </>
      )}
    </nav>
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
  useEffect(() => {
    document.title = title === "Lobby" ? "Rezzed" : `${title} · Rezzed`;
  }, [title]);
  return (
    <div className="page">
      <header>
        <Link className="wordmark" href="/">
          <img src={logo} alt="" />
          Rezzed
        </Link>
        <Nav />
      </header>
      {heard && <Notices talk={heard} />}
      <Broadcast notice={heard?.notice} />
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
