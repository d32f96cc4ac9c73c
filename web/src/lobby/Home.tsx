import { useState } from "react";
import { useLobby } from "../api/lobby";
import { Channels } from "../chat/Channels";
import { Page } from "../site/Page";
import { GameList } from "./GameList";
import { NewGame } from "./NewGame";
import { QuickMatch } from "./QuickMatch";

export function Home() {
  const { listing } = useLobby();
  const [opponent, setOpponent] = useState<"person" | "bot">();
  return (
    <Page title="Lobby" className="with-chat">
      <div className="stack">
        <section className="sheet">
          <h1>Netrunner in the browser, with every rule enforced.</h1>
          {listing?.new_games === false ? (
            <p className="caution">
              The admins have stopped new games for now. Games under way go on.
            </p>
          ) : (
            <div className="buttons">
              <button
                type="button"
                className="button primary"
                onClick={() => setOpponent("person")}
              >
                New game
              </button>
              <button type="button" className="button" onClick={() => setOpponent("bot")}>
                Play a bot
              </button>
              <QuickMatch />
            </div>
          )}
        </section>
        <GameList />
      </div>
      <Channels />
      {opponent && <NewGame opponent={opponent} onClose={() => setOpponent(undefined)} />}
    </Page>
  );
}
