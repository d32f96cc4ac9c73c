import type { AfterTurn, Side } from "../api/generated";
import { useGet } from "../api/http";
import { SIDE_NAME } from "../cards/catalog";
import { SIDES } from "../lobby/terms";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [240, 120, 20, 18, 8, 16];
const MOST_TICKS = 6;

function Chart({ turns, of }: { turns: AfterTurn[]; of: "credits" | "points" }) {
  const values = (side: Side) => turns.map((each) => each[side][of]);
  const all = SIDES.flatMap(values);
  const [least, most] = [Math.min(0, ...all), Math.max(of === "points" ? 7 : 10, ...all)];
  const x = (at: number) => LEFT + (at * (WIDTH - LEFT - RIGHT)) / Math.max(turns.length - 1, 1);
  const y = (n: number) => TOP + ((most - n) * (HEIGHT - TOP - FOOT)) / (most - least);
  const path = (side: Side) =>
    values(side)
      .map((n, at) =>
        at === 0 ? `M${x(0)} ${y(n)}` : of === "points" ? `H${x(at)}V${y(n)}` : `L${x(at)} ${y(n)}`,
      )
      .join("");
  const every = Math.ceil((turns.at(-1)?.turn || 1) / MOST_TICKS);
  const words = turns
    .map(({ turn, active, corp, runner }) => {
      const when = turn ? `${SIDE_NAME[active]}’s turn ${turn}` : "At the start";
      return `${when}: Corp ${corp[of]}, Runner ${runner[of]}.`;
    })
    .join(" ");
  return (
    <figure>
      <figcaption>{of === "points" ? "Points" : "Credits"} by turn</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words}>
        {[0, Math.round(most / 2), most].map((n) => (
          <g key={n}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(n)} y2={y(n)} />
            <text x={LEFT - 4} y={y(n) + 3} textAnchor="end">
              {n}
            </text>
          </g>
        ))}
        {turns.map(
          ({ turn, active }, at) =>
            turn > 0 &&
            active === "corp" &&
            turn % every === 0 && (
              <text key={turn} x={x(at)} y={HEIGHT - 3} textAnchor="middle">
                {turn}
              </text>
            ),
        )}
        {SIDES.map((side) => (
          <g key={side} className={`side-${side}`}>
            <path d={path(side)} />
            <circle cx={x(turns.length - 1)} cy={y(values(side).at(-1) ?? 0)} r={2.5} />
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** How a finished game went. */
export function Course({ game }: { game: string }) {
  const { data: turns, error } = useGet<AfterTurn[]>(`/games/${game}/turns`, {
    revalidateOnFocus: false,
  });
  return (
    <div className="course">
      {error && <p className="problem">{error.message}</p>}
      {turns && (
        <>
          <Chart turns={turns} of="points" />
          <Chart turns={turns} of="credits" />
          <ul aria-hidden>
            {SIDES.map((side) => (
              <li key={side} className={`side-${side}`}>
                {SIDE_NAME[side]}
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
