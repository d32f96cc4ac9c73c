import { useState } from "react";
import type { GameInfo, View } from "../api/generated";
import type { Game } from "../api/useGame";
import { Keys } from "../keys/Keys";
import { useKeys } from "../keys/useKeys";
import { Coach } from "../learn/Coach";
import { Broadcast, Notices } from "../site/Notices";
import { useSounds } from "../sound/Sounds";
import { AccessAside } from "./AccessPanel";
import { BreakPanel } from "./BreakPanel";
import { CardsDialog } from "./CardsDialog";
import { Claim } from "./Claim";
import { RoundClock } from "./Clocks";
import { ErrorReport, FixMenu, Picking } from "./FixMenu";
import { GameOver } from "./GameOver";
import { Hand } from "./Hand";
import { Layout } from "./Layout";
import { Log } from "./Log";
import { useNudges } from "./Nudges";
import { PromptBar } from "./PromptBar";
import { Proposal } from "./Proposal";
import { TableMenu } from "./TableMenu";
import { Tray } from "./Tray";
import { useTableState } from "./table";

export function Board({ game, info, view }: { game: Game; info: GameInfo; view: View }) {
  const table = useTableState(game, info, view);
  const yourMove =
    !!view.prompt || (!!table.seat && !!view.proposal && view.proposal.by !== table.seat);
  const [showsKeys, showKeys] = useState(false);
  useNudges(yourMove);
  useSounds(view, game.state.log);
  useKeys(() => showKeys(true));

  return (
    <Layout
      table={table}
      near={table.seat ?? "runner"}
      busy={table.busy}
      over={
        <>
          <Tray />
          <CardsDialog />
          <GameOver log={game.state.log} />
        </>
      }
      below={
        <>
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
        </>
      }
      beside={
        <>
          <TableMenu showKeys={() => showKeys(true)} />
          <RoundClock />
          <Broadcast notice={game.state.notice} />
          <ErrorReport filed={game.state.filed} />
          <Claim />
          <Coach log={game.state.log} />
          <AccessAside />
          <Log log={game.state.log} chat={game.state.chat} />
        </>
      }
    >
      <FixMenu />
      {showsKeys && <Keys onClose={() => showKeys(false)} />}
      <Notices talk={game.state} />
    </Layout>
  );
}
