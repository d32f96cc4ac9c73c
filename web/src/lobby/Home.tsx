import type { Kind, Side } from "../api/generated";
import { api } from "../api/http";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { KINDS } from "./kinds";
import { Page } from "./Page";
import { SeatForm } from "./SeatForm";
import { useRemembered } from "./useRemembered";

const GOALS: Record<Side, string> = {
  corp: "Build servers and score agendas behind ice.",
  runner: "Break in and steal the agendas first.",
};

export function Home() {
  const [remembered, setSide] = useRemembered("side");
  const side = remembered === "runner" ? "runner" : "corp";
  const [rememberedKind, setKind] = useRemembered("kind");
  const kind = (Object.hasOwn(KINDS, rememberedKind) ? rememberedKind : "casual") as Kind;
  return (
    <Page title="Start a game">
      <SeatForm
        side={side}
        buttons={{ friend: "Invite a friend", bot: "Play a bot" }}
        onSubmit={async (seat, opponent) => {
          const game = await api.createGame({ ...seat, side, opponent, kind });
          location.assign(`/games/${game.id}`);
        }}
      >
        <fieldset>
          <legend>Side</legend>
          <div className="tiles">
            {(["corp", "runner"] as const).map((each) => (
              <label key={each} className={`pick side-${each}`}>
                <input
                  type="radio"
                  name="side"
                  checked={side === each}
                  onChange={() => setSide(each)}
                />
                <Icon name={each} />
                <span>
                  <strong>{SIDE_NAME[each]}</strong>
                  <small>{GOALS[each]}</small>
                </span>
              </label>
            ))}
          </div>
        </fieldset>
        <label className="inline">
          Table
          <select value={kind} onChange={(event) => setKind(event.target.value)}>
            {Object.entries(KINDS).map(([id, { name }]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <small>{KINDS[kind].means}</small>
        </label>
      </SeatForm>
    </Page>
  );
}
