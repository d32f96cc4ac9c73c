import { type ReactNode, useRef } from "react";
import type { Side } from "../api/generated";
import { opponentOf, useCardsNamed } from "../cards/catalog";
import { AccessPanel } from "./AccessPanel";
import { Midline } from "./Midline";
import { PlayerPanel } from "./PlayerPanel";
import { Rig } from "./Rig";
import { Servers } from "./Servers";
import { type Table, TableContext } from "./table";
import { useCardMotion } from "./useCardMotion";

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
  useCardMotion(root, table.view);
  useCardsNamed(Object.values(table.view.cards).map((card) => card.id));
  const areas = { corp: <Servers />, runner: <Rig /> };
  return (
    <TableContext value={table}>
      <div
        ref={root}
        className={`table near-${near}`}
        data-prompt={table.prompt?.number}
        aria-busy={busy}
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
            {over}
          </div>
          {below}
        </main>
        <aside className="talk">{beside}</aside>
        {children}
      </div>
    </TableContext>
  );
}
