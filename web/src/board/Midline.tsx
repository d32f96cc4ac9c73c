import type { EncounterView, RunPhase, RunView } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { BoardCard } from "./BoardCard";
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
        Run on {server?.name ?? "a server"}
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

function Encounter({ encounter }: { encounter: EncounterView }) {
  const { view, prompt, picks, toggle, answer } = useTable();
  const ice = view.cards[encounter.ice];
  return (
    <section className="encounter" aria-label="Encounter">
      <strong>
        {ice?.id && <CardName id={ice.id} />}
        <small>Strength {ice?.strength ?? 0}</small>
      </strong>
      <div className="subroutines">
        {encounter.subroutines.map(({ id, text, status }) => {
          const choice = prompt?.choices.find((each) => each.id === `subroutine:${id}`);
          const picked = !!choice && picks.includes(choice.id);
          return (
            <button
              key={id}
              type="button"
              className={`subroutine ${status} ${choice ? "lit" : ""} ${picked ? "picked" : ""}`}
              data-choice={choice?.id}
              disabled={!choice}
              title={text.replace(/\[(\w+)\]/g, " $1")}
              onClick={(click) =>
                choice && (prompt?.shape === "one" ? answer([choice.id], click) : toggle(choice.id))
              }
            >
              <Icon name="subroutine" />
              <span>
                <RichText text={text} />
              </span>
              {status !== "unbroken" && <em>{status === "broken" ? "Broken" : "Fired"}</em>}
            </button>
          );
        })}
      </div>
    </section>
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
      {view.encounter ? (
        <Encounter encounter={view.encounter} />
      ) : (
        <ul className="effects">
          {view.effects?.map(({ source, text }) => (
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
