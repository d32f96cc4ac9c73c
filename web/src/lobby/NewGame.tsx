import { useState } from "react";
import { useLocation } from "wouter";
import type {
  DeckInfo,
  Format,
  GameInfo,
  Kind,
  NewGame as Request,
  Spectators,
  Strength,
} from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { opponentOf, SIDE_NAME } from "../cards/catalog";
import { choiceOf } from "../decks/useDecks";
import { Check, Field, Form, Select } from "../site/Form";
import { Modal } from "../site/Modal";
import { useRememberedChoice } from "../site/useRemembered";
import { DeckSelect, selected } from "./DeckSelect";
import { GuestName } from "./GuestName";
import { SidePicker } from "./SidePicker";
import { delayOf, FORMATS, KIND_MEANS, KINDS, SPECTATORS } from "./terms";

const MINUTES = { type: "number", min: 0, max: 600, placeholder: "No clock" };

const DELAYS = Object.fromEntries(
  [0, 30, 120, 300, 600].map((each) => [each, each ? delayOf(each) : "None"]),
);

type Opponent = "person" | "bot";

interface Props {
  /** If absent, the dialog asks. */
  opponent?: Opponent;
  /** It settles the side, and which formats there are. */
  deck?: DeckInfo;
  onClose: () => void;
}

const OPPONENTS: Record<Opponent, string> = { person: "A person", bot: "A bot" };

const LEVELS: Record<Strength, string> = { standard: "Standard", easy: "Easy" };

export function NewGame({ opponent: given, deck, onClose }: Props) {
  const { enrol } = useSession();
  const [, navigate] = useLocation();
  const [usualOpponent, setOpponent] = useRememberedChoice("opponent", OPPONENTS);
  const [usualSide, setSide] = useRememberedChoice("side", SIDE_NAME);
  const [usualFormat, setFormat] = useRememberedChoice<Format>("format", FORMATS);
  const [itsFormat, setItsFormat] = useState(deck?.problems.length ? "casual" : deck?.format);
  const [opponent, side, format] = [
    given ?? usualOpponent,
    deck?.side ?? usualSide,
    itsFormat ?? usualFormat,
  ];
  const formats = deck ? Object.fromEntries(deck.legal_in.map((id) => [id, FORMATS[id]])) : FORMATS;
  const [bot, setBot] = useRememberedChoice("bot", LEVELS);
  const played = deck || opponent === "person" ? format : "casual";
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
    delay,
    theirs,
  }: Record<string, string | undefined>) {
    await enrol(name);
    const terms = {
      title,
      password,
      spectators,
      delay_seconds: Number(delay ?? 0),
      timed: !!timed,
      listed: !!listed,
      round_minutes: Number(round),
      player_minutes: Number(each),
    };
    const game: Request = {
      side,
      opponent,
      kind,
      format: played,
      deck: deck && choiceOf(deck),
      ...(opponent === "bot" ? { listed: false, bot, opponent_deck: selected(theirs) } : terms),
    };
    navigate(`/games/${(await request<GameInfo>("POST", "/games", game)).id}`);
    onClose();
  }
  return (
    <Modal
      title={
        deck ? (
          <>
            Play <bdi>{deck.name}</bdi>
          </>
        ) : opponent === "bot" ? (
          "Play a bot"
        ) : (
          "New game"
        )
      }
      onClose={onClose}
    >
      <Form
        submit={opponent === "bot" ? (deck ? "Start" : "Pick a deck") : "Open the game"}
        onSubmit={open}
      >
        <GuestName />
        {!deck && <SidePicker side={side} onPick={setSide} />}
        <div className="pairs">
          {!given && (
            <Select
              label="Opponent"
              options={OPPONENTS}
              value={opponent}
              onChange={(event) => setOpponent(event.target.value)}
            />
          )}
          <Select
            label="Table"
            hint={KIND_MEANS[kind]}
            options={KINDS}
            value={kind}
            onChange={(event) => setKind(event.target.value)}
          />
          {(deck || opponent === "person") && (
            <Select
              label="Format"
              options={formats}
              value={format}
              onChange={(event) => (deck ? setItsFormat : setFormat)(event.target.value as Format)}
            />
          )}
          {opponent === "bot" && (
            <>
              <Select
                label="Level"
                options={LEVELS}
                value={bot}
                onChange={(event) => setBot(event.target.value)}
              />
              <DeckSelect
                label="The bot’s deck"
                name="theirs"
                side={opponentOf(side)}
                format={played}
                otherwise="One to suit yours"
              />
            </>
          )}
          {opponent === "person" && (
            <>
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
              {spectators === "open_hands" && (
                <Select label="Their delay" name="delay" options={DELAYS} defaultValue={120} />
              )}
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
