import type { Side } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { SIDES } from "./terms";

const GOALS: Record<Side, string> = {
  corp: "Build servers and score agendas behind ice.",
  runner: "Break in and steal the agendas first.",
};

export function SidePicker({ side, onPick }: { side: Side; onPick: (side: Side) => void }) {
  return (
    <fieldset>
      <legend>Side</legend>
      <div className="tiles">
        {SIDES.map((each) => (
          <label key={each} className={`pick side-${each}`}>
            <input type="radio" name="side" checked={side === each} onChange={() => onPick(each)} />
            <Icon name={each} />
            <span>
              <strong>{SIDE_NAME[each]}</strong>
              <small>{GOALS[each]}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
