import { lazy, Suspense, useMemo } from "react";
import { Link, Route, Switch } from "wouter";
import { Account } from "./account/Account";
import { Banned } from "./account/Leaving";
import { LogIn, Register, Reset } from "./account/SigningIn";
import { Admin } from "./admin/Admin";
import type { CardInfo } from "./api/generated";
import { useGet } from "./api/http";
import { LobbyProvider } from "./api/lobby";
import { SessionProvider, useSession } from "./api/session";
import { Browser } from "./browse/Browser";
import { CardPage } from "./browse/CardPage";
import { CatalogContext } from "./cards/catalog";
import { PreviewProvider } from "./cards/Preview";
import { Builder } from "./decks/Builder";
import { DeckList } from "./decks/DeckList";
import { GamePage } from "./GamePage";
import { Home } from "./lobby/Home";
import { MyGames } from "./lobby/MyGames";
import { ReplayPage } from "./replay/ReplayPage";
import { DialogProvider } from "./site/Modal";
import { Sheet } from "./site/Page";

const Guide = lazy(() => import("./guide/Guide"));

function Pages() {
  const { me } = useSession();
  if (me?.banned) return <Banned ban={me.banned} />;
  return (
    <Switch>
      <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route path="/games/:id/overlay">{({ id }) => <GamePage key={id} id={id} overlay />}</Route>
      <Route path="/games/:id/replay">{({ id }) => <ReplayPage key={id} id={id} isOwn />}</Route>
      <Route path="/replays/:id">{({ id }) => <ReplayPage key={id} id={id} isOwn={false} />}</Route>
      <Route>
        <LobbyProvider>
          <Switch>
            <Route path="/my-games" component={MyGames} />
            <Route path="/decks" component={DeckList} />
            <Route path="/decks/:id">{({ id }) => <Builder key={id} id={id} />}</Route>
            <Route path="/cards" component={Browser} />
            <Route path="/cards/:id">{({ id }) => <CardPage key={id} id={id} />}</Route>
            <Route path="/guide">
              <Suspense>
                <Guide />
              </Suspense>
            </Route>
            <Route path="/account" component={Account} />
            <Route path="/login" component={LogIn} />
            <Route path="/register" component={Register} />
            <Route path="/reset" component={Reset} />
            <Route path="/admin" component={Admin} />
            <Route path="/" component={Home} />
            <Route>
              <Sheet title="There is no such page">
                <Link className="button primary" href="/">
                  Back to the lobby
                </Link>
              </Sheet>
            </Route>
          </Switch>
        </LobbyProvider>
      </Route>
    </Switch>
  );
}

export function App() {
  const { data: cards, error } = useGet<CardInfo[]>("/cards", { revalidateOnFocus: false });
  const catalog = useMemo(() => cards && new Map(cards.map((card) => [card.id, card])), [cards]);
  return (
    <SessionProvider>
      {catalog ? (
        <CatalogContext value={catalog}>
          <PreviewProvider>
            <DialogProvider>
              <Pages />
            </DialogProvider>
          </PreviewProvider>
        </CatalogContext>
      ) : (
        error && <p className="notice">{error.message}</p>
      )}
    </SessionProvider>
  );
}
