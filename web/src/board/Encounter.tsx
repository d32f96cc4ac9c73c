import type { CSSProperties } from "react";
import type { EncounterView, SubroutineStatus, SubroutineView } from "../api/generated";
import { role, useCatalog, withChanges } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { plainText, RichText } from "../cards/RichText";
import { useTable } from "./table";

const STATUS: Record<SubroutineStatus, string> = {
  unbroken: "Unbroken",
  broken: "Broken",
  resolved: "Resolved",
  skipped: "Skipped",
};
const ROWS = 3;

function Line({ line, ice }: { line: SubroutineView; ice?: string | null }) {
  const { view, seat, prompt, picks, toggle, answer, send } = useTable();
  const from = useCatalog().get(line.gained_from ?? "");
  const { id, text, status = "unbroken" } = line;
  const aim = view.aim ?? [];
  const choice = prompt?.choices.find((each) => each.id === `subroutine:${id}`);
  const canAim = seat === "runner" && prompt?.window === "encounter" && status === "unbroken";
  const picked = choice ? picks.includes(choice.id) : aim.includes(id);

  function pick() {
    if (!choice) {
      const subroutines = picked ? aim.filter((each) => each !== id) : [...aim, id];
      send({ type: "aim", subroutines }, { aim: subroutines });
    } else if (prompt?.shape === "one") answer([choice.id]);
    else toggle(choice.id);
  }

  return (
    <button
      type="button"
      className={`subroutine ${status} ${choice ? "lit" : ""} ${picked ? "picked" : ""}`}
      data-choice={choice?.id}
      aria-pressed={choice || canAim ? picked : undefined}
      disabled={!choice && !canAim}
      title={plainText(text)}
      onClick={pick}
    >
      <Icon name="subroutine" />
      <span>
        <RichText text={text} />
      </span>
      {from && <small>{from.id === ice ? "gained" : `from ${from.title}`}</small>}
      <em>{picked ? "Picked" : STATUS[status]}</em>
    </button>
  );
}

export function Encounter({ encounter }: { encounter: EncounterView }) {
  const { view } = useTable();
  const ice = view.cards[encounter.ice];
  const card = useCatalog().get(ice?.id ?? "");
  const lines = encounter.subroutines;
  const rows = lines.length <= ROWS ? lines.length : Math.ceil(lines.length / 2);
  return (
    <section className="encounter" aria-label="Encounter">
      <strong>
        {ice?.id && <CardName id={ice.id} />}
        {typeof ice?.strength === "number" && <small>Strength {ice.strength}</small>}
        {card && ice?.changes?.subtypes && <small>{role(withChanges(card, ice.changes))}</small>}
      </strong>
      <div
        className={`subroutines ${rows < lines.length ? "crowded" : ""}`}
        tabIndex={lines.length > ROWS ? 0 : undefined}
        style={{ "--rows": rows } as CSSProperties}
      >
        {lines.map((line) => (
          <Line key={line.id} line={line} ice={ice?.id} />
        ))}
        {lines.length === 0 && <small>No subroutines.</small>}
      </div>
    </section>
  );
}
