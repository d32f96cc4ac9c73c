import type { GameInfo, LogLine, Side, View } from "../api/generated";
import type { Game } from "../api/useGame";
import { Clock } from "../board/Clocks";
import { TableContext, useTable, useTableState } from "../board/table";
import { CardFace } from "../cards/CardFace";
import { SIDE_NAME, useCardsNamed, useCatalog } from "../cards/catalog";
import { Icon } from "../cards/Icon";

/** Only one that both players know, whoever's browser this is open in. */
export function lastCard(log: LogLine[]): string | undefined {
  const named = (line: LogLine) =>
    line.parts.flatMap((part) => (typeof part === "string" || part.secret ? [] : part.card));
  const line = log.findLast((each) => named(each).length > 0);
  return line && named(line)[0];
}

function Player({ side }: { side: Side }) {
  const { view, info } = useTable();
  const { identity, points, points_to_win, credits, clicks } = view[side];
  const title = useCatalog().get(view.cards[identity]?.id ?? "")?.title;
  return (
    <section
      className={`side-${side} ${view.active === side ? "active" : ""}`}
      aria-label={SIDE_NAME[side]}
    >
      <h2>
        <bdi>{info[side]?.person?.name ?? "Bot"}</bdi>
        <small>{title?.split(": ")[0]}</small>
      </h2>
      <Clock of={side} />
      <p className="credits">
        {credits} <Icon name="credit" label="credits" />
      </p>
      <p>
        {clicks} <Icon name="click" label="clicks" />
      </p>
      <p className="points">
        {points}
        <small>/{points_to_win}</small> <Icon name="points" label="points" />
      </p>
    </section>
  );
}

/** For a browser source in streaming software: all but the figures is transparent. */
export function Overlay({ game, info, view }: { game: Game; info: GameInfo; view: View }) {
  const id = lastCard(game.state.log);
  const card = useCatalog().get(id ?? "");
  useCardsNamed([id]);
  const winner = view.result?.winner;
  const turn = view.turn ? `Turn ${view.turn}` : "Setting up";
  return (
    <TableContext value={useTableState(game, info, view)}>
      <main className="overlay">
        <header>
          <Player side="corp" />
          <div>
            <h1>{view.result ? (winner ? `${SIDE_NAME[winner]} wins` : "A draw") : turn}</h1>
            <Clock of="round" />
          </div>
          <Player side="runner" />
        </header>
        {card && (
          <section key={card.id} className="last-card" aria-label="Last card">
            <CardFace card={card} size="large" />
          </section>
        )}
      </main>
    </TableContext>
  );
}
