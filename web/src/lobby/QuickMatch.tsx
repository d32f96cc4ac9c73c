import type { Format } from "../api/generated";
import { useLobby } from "../api/lobby";
import { useSession } from "../api/session";
import { Act } from "../site/Form";
import { useRememberedChoice } from "../site/useRemembered";
import { FORMATS } from "./terms";

const SIDES = { either: "Either side", corp: "As the Corp", runner: "As the Runner" };

export function QuickMatch() {
  const { enrol } = useSession();
  const { seek, setSeek } = useLobby();
  const [format, setFormat] = useRememberedChoice<Format>("format", FORMATS);
  const [side, setSide] = useRememberedChoice("seek", SIDES);

  async function start() {
    await enrol();
    setSeek({ type: "seek", format, side: side === "either" ? null : side });
  }
  const choices = [
    ["Quick match format", FORMATS, format, setFormat],
    ["Quick match side", SIDES, side, setSide],
  ] as const;
  return (
    <div className="quick-match">
      {seek ? (
        <>
          <p role="status" className="seeking">
            Looking for an opponent…
          </p>
          <button type="button" className="button" onClick={() => setSeek(undefined)}>
            Stop looking
          </button>
        </>
      ) : (
        <>
          {choices.map(([label, options, value, set]) => (
            <select
              key={label}
              aria-label={label}
              value={value}
              onChange={(event) => set(event.target.value)}
            >
              {Object.entries(options).map(([id, words]) => (
                <option key={id} value={id}>
                  {words}
                </option>
              ))}
            </select>
          ))}
          <Act onClick={start}>Quick match</Act>
        </>
      )}
    </div>
  );
}
