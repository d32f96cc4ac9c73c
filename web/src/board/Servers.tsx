import { useEffect, useRef, useState } from "react";
import type { ServerView } from "../api/generated";
import { Icon } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { ActionMenu } from "./ActionMenu";
import { BoardCard } from "./BoardCard";
import { isLegal, isWorthwhile, kindOf } from "./choices";
import { PileFace, type Zone } from "./Pile";
import { PileDialog } from "./PileDialog";
import { RouteMenu } from "./RouteMenu";
import { useTable } from "./table";
import { useShape } from "./useShape";

const CENTRALS: Record<number, Zone> = { [-3]: "discard", [-2]: "deck", [-1]: "hand" };

function Server({ server }: { server: ServerView }) {
  const { view, prompt, seat, aimedAt } = useTable();
  const [looking, setLooking] = useState(false);
  const zone = CENTRALS[server.id];
  const choices = (prompt?.choices ?? []).filter((choice) =>
    kindOf(choice) === "draw"
      ? zone === "deck" && seat === "corp"
      : choice.server === server.id && (!choice.card || prompt?.topic === "choice"),
  );
  const run = view.run?.server === server.id ? view.run : undefined;
  const ice = server.ice ?? [];
  const column = useRef<HTMLElement>(null);
  // There may be more servers, or more ice, than fit.
  useEffect(() => {
    if (run?.ice_left === undefined) return;
    column.current
      ?.querySelector(".runner-mark")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [run?.ice_left]);
  const marks = [run && "attacked", aimedAt === server.id && "aimed", zone ? "central" : "remote"];
  const runner = (
    <span key="runner" className="runner-mark" title="The Runner">
      <Icon name="runner" label="The Runner is here" />
    </span>
  );
  const pieces = ice.map((handle) => <BoardCard key={handle} handle={handle} />);
  if (run) pieces.splice(run.ice_left, 0, runner);

  const look = zone === "discard" && (
    <button type="button" className="button" onClick={() => setLooking(true)}>
      Look through Archives
    </button>
  );
  const start = choices.find((choice) => kindOf(choice) === "run" && isLegal(choice));
  const canPlanTheRest =
    seat === "runner" && !!run && (prompt?.topic === "jack_out" || prompt?.window === "encounter");
  const hasMenu = choices.length > 0 || canPlanTheRest;
  const head = (
    <button
      type="button"
      className={`server-head ${canPlanTheRest || choices.some(isWorthwhile) ? "lit" : ""}`}
      data-server={server.id}
      onClick={() => setLooking(zone === "discard" && !hasMenu)}
    >
      <span className="server-name" data-ice={ice.length || undefined}>
        {server.name}
      </span>
      {zone && <PileFace side="corp" zone={zone} />}
    </button>
  );

  return (
    <section
      ref={column}
      className={["server", ...marks].filter(Boolean).join(" ")}
      aria-label={server.name}
    >
      {start || canPlanTheRest ? (
        <RouteMenu server={server} run={start} extra={look}>
          {head}
        </RouteMenu>
      ) : (
        <ActionMenu title={server.name} choices={choices} extra={choices.length > 0 && look}>
          {head}
        </ActionMenu>
      )}
      {(server.is_mark || server.chosen_by) && (
        <ul className="server-marks" aria-label="Chosen by">
          {server.is_mark && <li>Mark</li>}
          {[...new Set(server.chosen_by)].map((id) => (
            <li key={id}>
              <CardName id={id} short />
            </li>
          ))}
        </ul>
      )}
      <div className="root">
        {server.root?.map((handle) => (
          <BoardCard key={handle} handle={handle} />
        ))}
      </div>
      <div className="ice">{pieces}</div>
      {looking && <PileDialog side="corp" onClose={() => setLooking(false)} />}
    </section>
  );
}

export function Servers() {
  const { view, aimedAt, seat } = useTable();
  const area = useRef<HTMLElement>(null);
  const [shape, isRunning] = [useShape(), !!view.run];
  // Back to the roots, which for the Corp are at the foot of a long column.
  useEffect(() => {
    if (isRunning) return;
    const isUpward = seat === "corp" && shape === "tall";
    area.current?.scrollTo({ top: isUpward ? area.current.scrollHeight : 0 });
  }, [seat, shape, isRunning]);
  return (
    <section ref={area} className="servers" aria-label="Servers">
      {view.servers.map((server) => (
        <Server key={server.id} server={server} />
      ))}
      {aimedAt === 0 && <div className="server aimed unbuilt">New server</div>}
    </section>
  );
}
