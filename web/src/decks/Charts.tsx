import type { CSSProperties } from "react";
import { inWords, ROLES } from "../cards/catalog";
import { byType, copiesIn, costCurve, type Entry } from "./contents";

function Bars({ name, kind, counts }: { name: string; kind: string; counts: [string, number][] }) {
  const most = Math.max(1, ...counts.map(([, count]) => count));
  return (
    <figure aria-label={name}>
      <h3>{name}</h3>
      <dl className={kind}>
        {counts.map(([label, count]) => (
          <div key={label} style={{ "--share": count / most } as CSSProperties}>
            <dt>{label}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

export function Charts({ entries }: { entries: Entry[] }) {
  const types = byType(entries).map(([type, found]): [string, number] => [
    inWords(type),
    copiesIn(found),
  ]);
  const roles = ROLES.map((role): [string, number] => [
    inWords(role),
    copiesIn(entries.filter(({ card }) => card.subtypes?.includes(role))),
  ]).filter(([, count]) => count > 0);
  return (
    <>
      <Bars name="Cost curve" kind="bars-up" counts={costCurve(entries)} />
      <Bars name="Types" kind="bars-across" counts={types} />
      <p className="hint">{roles.map(([role, count]) => `${role}\u00a0${count}`).join(" · ")}</p>
    </>
  );
}
