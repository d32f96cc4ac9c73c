import type { Format, Problem, Tally } from "../api/generated";
import { counted } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { FORMATS } from "../lobby/terms";
import { sum } from "./contents";

export function inFormat(format: Format): string {
  return format === "casual" ? "" : ` in ${FORMATS[format]}`;
}

export function Problems({ problems }: { problems: Problem[] }) {
  return (
    <ul className="problem" aria-label="Problems">
      {problems.map(({ message }) => (
        <li key={message}>{message}</li>
      ))}
    </ul>
  );
}

export function ByHand({ ids }: { ids: string[] }) {
  if (ids.length === 0) return null;
  return (
    <details className="hint">
      <summary>
        {counted(ids.length, "title")} {ids.length === 1 ? "isn’t" : "aren’t"} automated yet, and
        will be played by hand.
      </summary>
      <ul className="terms">
        {ids.map((id) => (
          <li key={id}>
            <CardName id={id} short />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Each number beside what it must be. */
export function Numbers({ tally }: { tally: Tally }) {
  const { size, minimum_size, agenda_points, agenda_points_needed: needed } = tally;
  const [influence, points] = [sum(tally.influence), sum(tally.points)];
  const numbers: [string, number, string, boolean][] = [
    ["Cards", size, `of ${minimum_size}+`, size >= minimum_size],
    [
      "Influence",
      influence,
      `of ${tally.influence_limit ?? "∞"}`,
      influence <= (tally.influence_limit ?? influence),
    ],
  ];
  if (needed !== null) {
    const fits = [needed, needed + 1].includes(agenda_points);
    numbers.push(["Agenda points", agenda_points, `of ${needed}–${needed + 1}`, fits]);
  }
  if (tally.point_limit !== null) {
    numbers.push(["List points", points, `of ${tally.point_limit}`, points <= tally.point_limit]);
  }
  return (
    <dl className="figures">
      {numbers.map(([name, value, target, fits]) => (
        <div key={name} className={fits ? undefined : "off"}>
          <dt>{name}</dt>
          <dd>
            {value} <small>{target}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
