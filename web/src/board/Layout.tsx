import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Side } from "../api/generated";
import { opponentOf, useCardsNamed } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { AccessPanel } from "./AccessPanel";
import { Midline } from "./Midline";
import { PlayerPanel } from "./PlayerPanel";
import { Rig } from "./Rig";
import { Servers } from "./Servers";
import { type Table, TableContext } from "./table";
import { useCardMotion } from "./useCardMotion";
import { useShape } from "./useShape";

interface Props {
  table: Table;
  near: Side;
  busy?: boolean;
  over?: ReactNode;
  below: ReactNode;
  beside: ReactNode;
  /** Dialogs and notices. */
  children: ReactNode;
}

/** The two players and their cards, for a game or a replay. */
export function Layout({ table, near, busy, over, below, beside, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const shape = useShape();
  const [isTalking, setTalking] = useState(false);
  useCardMotion(root, table.view);
  useCardsNamed(Object.values(table.view.cards).map((card) => card.id));
  // What has just changed may be scrolled out of sight.
  useEffect(() => {
    if (table.fresh.size === 0) return;
    const changed = root.current?.querySelector(":is(.servers, .rig, .held) .fresh");
    changed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [table.fresh]);
  const areas = { corp: <Servers />, runner: <Rig /> };
  return (
    <TableContext value={table}>
      <div
        ref={root}
        className={`table near-${near} ${shape} ${shape === "desk" ? "" : "compact"}`}
        data-prompt={table.prompt?.number}
        aria-busy={busy}
      >
        <aside className="players" aria-label="Players">
          <PlayerPanel side={opponentOf(near)} />
          <PlayerPanel side={near} />
        </aside>
        <main className="board">
          <h1 className="unseen">The table</h1>
          <div className="field">
            {areas[opponentOf(near)]}
            <Midline />
            {areas[near]}
            <AccessPanel />
            {over}
          </div>
          {below}
        </main>
        <aside className={`talk ${isTalking ? "unfolded" : ""}`} aria-label="Log and menu">
          {beside}
          {shape !== "desk" && (
            <button
              type="button"
              className="button talk-toggle"
              aria-expanded={isTalking}
              onClick={() => setTalking(!isTalking)}
            >
              <Icon name={isTalking ? "close" : "chat"} label="Whole log" />
            </button>
          )}
        </aside>
        {children}
      </div>
    </TableContext>
  );
}
