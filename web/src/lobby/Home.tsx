import { useState } from "react";
import { useLobby } from "../api/lobby";
import { Icon } from "../cards/Icon";
import { Channels } from "../chat/Channels";
import { Learn } from "../learn/Learn";
import { Page } from "../site/Page";
import { BothSides } from "./BothSides";
import { GameList } from "./GameList";
import { NewGame } from "./NewGame";
import { QuickMatch } from "./QuickMatch";

const ALONE = [
  { id: "teacher", icon: "advancement", name: "Learn to play", means: "A short guided game" },
  { id: "bot", icon: "mu", name: "Play a bot", means: "Any deck, at any hour" },
  { id: "self", icon: "hand", name: "Play both sides", means: "Test two decks" },
] as const;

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
              <div className="ways-in">
                {ALONE.map(({ id, icon, name, means }) => (
                  <button key={id} type="button" className="pick" onClick={() => setOpponent(id)}>
                    <Icon name={icon} />
                    <span>
                      <strong>{name}</strong> <small>{means}</small>
                    </span>
                  </button>
                ))}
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
