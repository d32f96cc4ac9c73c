import { useGame } from "./api/useGame";
import { Board } from "./board/Board";
import { Page } from "./lobby/Page";
import { WaitingRoom } from "./lobby/WaitingRoom";

export function GamePage({ id }: { id: string }) {
  const game = useGame(id);
  const { info, view, link, error } = game.state;
  if (link === "refused") {
    return (
      <Page title="This game can’t be opened">
        <p>{error?.text}</p>
        <a className="button primary" href="/">
          Start a new game
        </a>
      </Page>
    );
  }
  if (!info) return null;
  return view ? <Board game={game} info={info} view={view} /> : <WaitingRoom info={info} />;
}
