import { useState } from "react";
import { useLobby } from "../api/lobby";
import { Channels } from "../chat/Channels";
import { Learn } from "../learn/Learn";
import { Page } from "../site/Page";
import { BothSides } from "./BothSides";
import { GameList } from "./GameList";
import { NewGame } from "./NewGame";
import { QuickMatch } from "./QuickMatch";

export function Home() {
  const { listing } = useLobby();
  const [opponent, setOpponent] = useState<"person" | "bot" | "self" | "teacher">();
  const close = () => setOpponent(undefined);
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
            <>
              <div className="buttons">
                <button
                  type="button"
                  className="button primary"
                  onClick={() => setOpponent("person")}
                >
                  New game
                </button>
                <QuickMatch />
              </div>
              <div className="buttons">
                <button type="button" className="button" onClick={() => setOpponent("teacher")}>
                  Learn to play
                </button>
                <button type="button" className="button" onClick={() => setOpponent("bot")}>
                  Play a bot
                </button>
                <button type="button" className="button" onClick={() => setOpponent("self")}>
                  Play both sides
                </button>
              </div>
            </>
          )}
        </section>
        <GameList />
      </div>
      <Channels />
      {(opponent === "person" || opponent === "bot") && (
        <NewGame opponent={opponent} onClose={close} />
      )}
      {opponent === "self" && <BothSides onClose={close} />}
      {opponent === "teacher" && <Learn onClose={close} />}
    </Page>
  );
}
