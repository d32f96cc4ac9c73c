import { useRef } from "react";
import type { GameInfo, View } from "../api/generated";
import type { Game } from "../api/useGame";
import { opponentOf } from "../cards/catalog";
import { Broadcast, Notices } from "../site/Notices";
import { AccessAside, AccessPanel } from "./AccessPanel";
import { BreakPanel } from "./BreakPanel";
import { CardsDialog } from "./CardsDialog";
import { Claim } from "./Claim";
import { RoundClock } from "./Clocks";
import { ErrorReport, FixMenu, Picking } from "./FixMenu";
import { GameOver } from "./GameOver";
import { Hand } from "./Hand";
import { Log } from "./Log";
import { Midline } from "./Midline";
import { useNudges } from "./Nudges";
import { PlayerPanel } from "./PlayerPanel";
import { PromptBar } from "./PromptBar";
import { Proposal } from "./Proposal";
import { Rig } from "./Rig";
import { Servers } from "./Servers";
import { TableMenu } from "./TableMenu";
import { Tray } from "./Tray";
import { TableContext, useTableState } from "./table";
import { useCardMotion } from "./useCardMotion";

export function Board({ game, info, view }: { game: Game; info: GameInfo; view: View }) {
  const table = useTableState(game, info, view);
  const root = useRef<HTMLDivElement>(null);
  useCardMotion(root, view);
  const yourMove =
    !!view.prompt || (!!table.seat && !!view.proposal && view.proposal.by !== table.seat);
  useNudges(yourMove);

  const near = table.seat ?? "runner";
  const areas = { corp: <Servers />, runner: <Rig /> };
  return (
    <TableContext value={table}>
      <div
        ref={root}
        className={`table near-${near}`}
        data-prompt={view.prompt?.number}
        aria-busy={table.busy}
      >
        <aside className="players">
          <PlayerPanel side={opponentOf(near)} />
          <PlayerPanel side={near} />
        </aside>
        <main className="board">
          <div className="field">
            {areas[opponentOf(near)]}
            <Midline />
            {areas[near]}
            <AccessPanel />
            <Tray />
            <CardsDialog />
            <GameOver />
          </div>
          <Proposal />
          <Picking />
          <PromptBar />
          {table.seat && (
            <div className="near-edge">
              <Hand side={table.seat} />
              <BreakPanel />
            </div>
          )}
          {info.you === "open" && (
            <div className="near-edge">
              <Hand side="corp" />
              <Hand side="runner" />
            </div>
          )}
        </main>
        <aside className="talk">
          <TableMenu />
          <RoundClock />
          <Broadcast notice={game.state.notice} />
          <ErrorReport filed={game.state.filed} />
          <Claim />
          <AccessAside />
          <Log log={game.state.log} chat={game.state.chat} />
        </aside>
        <FixMenu />
        <Notices talk={game.state} />
      </div>
    </TableContext>
  );
}
