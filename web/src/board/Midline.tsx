import type { RunPhase, RunView } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { BoardCard } from "./BoardCard";
import { Encounter } from "./Encounter";
import { useTable } from "./table";

const STEPS: Partial<Record<RunPhase, string>> = {
  initiation: "Start",
  approach: "Approach",
  encounter: "Encounter",
  movement: "Move",
  success: "Breach",
};

function Run({ run }: { run: RunView }) {
  const { view } = useTable();
  const server = view.servers.find((each) => each.id === run.server);
  return (
    <div className="run">
      <strong>
        Run on {server?.name ?? `Server ${run.server}`}
        <small>{run.ice_left ? `${run.ice_left} ice to pass` : "no ice ahead"}</small>
        {!!run.fund && (
          <small>
            <RichText text={`${run.fund}[credit] from bad publicity`} />
          </small>
        )}
      </strong>
      <ol className="steps">
        {Object.entries(STEPS).map(([phase, name]) => (
          <li key={phase} aria-current={phase === run.phase ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Between the two sides: whose turn it is, the run, and whatever is resolving or lingering. */
export function Midline() {
  const { view } = useTable();
  return (
    <div className={`midline side-${view.active} ${view.run ? "running" : ""}`}>
      {view.run ? (
        <Run run={view.run} />
      ) : (
        <strong className="turn">
          {view.turn ? `${SIDE_NAME[view.active]}’s turn ${view.turn}` : "Setting up"}
        </strong>
      )}
      {view.encounter && <Encounter encounter={view.encounter} />}
      {view.effects && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls.
        <ul className="effects" aria-label="Lingering effects" tabIndex={0}>
          {view.effects.map(({ source, text }) => (
            <li key={`${source} ${text}`}>
              {source && <CardName id={source} />} <RichText text={text} />
            </li>
          ))}
        </ul>
      )}
      <div className="resolving">
        {view.resolving?.map((handle) => (
          <BoardCard key={handle} handle={handle} />
        ))}
      </div>
    </div>
  );
}
