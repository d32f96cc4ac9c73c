import { useLocation } from "wouter";
import type {
  Format,
  GameInfo,
  Kind,
  NewGame as Request,
  Side,
  Spectators,
} from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { Check, Field, Form, Select } from "../site/Form";
import { Modal } from "../site/Modal";
import { useRememberedChoice } from "../site/useRemembered";
import { GuestName } from "./GuestName";
import { FORMATS, KIND_MEANS, KINDS, SIDES, SPECTATORS } from "./terms";

const GOALS: Record<Side, string> = {
  corp: "Build servers and score agendas behind ice.",
  runner: "Break in and steal the agendas first.",
};

const MINUTES = { type: "number", min: 0, max: 600, placeholder: "No clock" };

interface Props {
  opponent: "person" | "bot";
  onClose: () => void;
}

export function NewGame({ opponent, onClose }: Props) {
  const { enrol } = useSession();
  const [, navigate] = useLocation();
  const [side, setSide] = useRememberedChoice("side", SIDE_NAME);
  const [format, setFormat] = useRememberedChoice<Format>("format", FORMATS);
  const [kind, setKind] = useRememberedChoice<Kind>("kind", KINDS);
  const [spectators, setSpectators] = useRememberedChoice<Spectators>("spectators", SPECTATORS);

  async function open({
    name,
    title,
    password,
    timed,
    listed,
    round,
    each,
  }: Record<string, string | undefined>) {
    await enrol(name);
    const terms = {
      title,
      password,
      format,
      spectators,
      timed: !!timed,
      listed: !!listed,
      round_minutes: Number(round),
      player_minutes: Number(each),
    };
    const game: Request = {
      side,
      opponent,
      kind,
      ...(opponent === "bot" ? { listed: false } : terms),
    };
    navigate(`/games/${(await request<GameInfo>("POST", "/games", game)).id}`);
  }
  return (
    <Modal title={opponent === "bot" ? "Play a bot" : "New game"} onClose={onClose}>
      <Form submit={opponent === "bot" ? "Pick a deck" : "Open the game"} onSubmit={open}>
        <GuestName />
        <fieldset>
          <legend>Side</legend>
          <div className="tiles">
            {SIDES.map((each) => (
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
        <div className="pairs">
          <Select
            label="Table"
            hint={KIND_MEANS[kind]}
            options={KINDS}
            value={kind}
            onChange={(event) => setKind(event.target.value)}
          />
          {opponent === "person" && (
            <>
              <Select
                label="Format"
                options={FORMATS}
                value={format}
                onChange={(event) => setFormat(event.target.value)}
              />
              <Field label="Title" name="title" maxLength={100} placeholder="Optional" />
              <Field
                label="Password"
                name="password"
                maxLength={200}
                placeholder="Optional"
                autoComplete="off"
              />
              <Select
                label="Spectators"
                options={SPECTATORS}
                value={spectators}
                onChange={(event) => setSpectators(event.target.value)}
              />
              <div className="minutes">
                <Field label="Round, minutes" name="round" {...MINUTES} />
                <Field label="Each player’s" name="each" {...MINUTES} />
              </div>
            </>
          )}
        </div>
        {opponent === "person" && (
          <>
            <Check
              name="listed"
              defaultChecked
              label="List it in the lobby"
              hint="If not, only your link leads to it."
            />
            <Check
              name="timed"
              label="Timed"
              hint="If a player leaves for 5 minutes, the other can claim the win."
            />
          </>
        )}
      </Form>
    </Modal>
  );
}
