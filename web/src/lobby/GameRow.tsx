import type { ReactNode } from "react";
import type { GameInfo, Side } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { PersonName } from "../site/PersonName";
import { delayOf, FORMATS, KIND_MEANS, KINDS, SIDES, titleOf } from "./terms";

export function TermsLine({ info }: { info: GameInfo }) {
  const {
    format = "casual",
    kind = "casual",
    timed,
    spectators,
    round_minutes,
    player_minutes,
    forked,
    delay_seconds,
  } = info.terms;
  return (
    <ul className="terms">
      {info.locked && (
        <li>
          <Icon name="lock" /> Password
        </li>
      )}
      <li>{FORMATS[format]}</li>
      <li title={KIND_MEANS[kind]}>{KINDS[kind]} table</li>
      {timed && <li title="A player who leaves for 5 minutes can lose.">Timed</li>}
      {!!round_minutes && <li>{round_minutes} min round</li>}
      {!!player_minutes && <li>{player_minutes} min each</li>}
      {forked && <li className="caution">Its hidden cards can be known from the replay</li>}
      {spectators === "none" && <li>No spectators</li>}
      {spectators === "open_hands" && (
        <li className="caution">
          Spectators see both hands{!!delay_seconds && `, ${delayOf(delay_seconds)} late`}
        </li>
      )}
      {info.status === "live" && !!info.turn && <li>Turn {info.turn}</li>}
      {!!info.watching && <li>{info.watching} watching</li>}
    </ul>
  );
}

function Player({ info, side }: { info: GameInfo; side: Side }) {
  const seat = info[side];
  return (
    <div className={`row-seat side-${side}`}>
      <Icon name={side} label={SIDE_NAME[side]} />
      <div>
        {!seat && <span className="hint">{SIDE_NAME[side]} wanted</span>}
        {seat && (seat.person ? <PersonName person={seat.person} /> : "Bot")}
        {seat?.identity && (
          <small>
            <CardName id={seat.identity} short />
          </small>
        )}
      </div>
    </div>
  );
}

export function GameRow({ info, children }: { info: GameInfo; children?: ReactNode }) {
  return (
    <li className="game-row">
      <div className="row-title">
        <h3>
          <bdi>{titleOf(info)}</bdi>
        </h3>
        <TermsLine info={info} />
      </div>
      {SIDES.map((side) => (
        <Player key={side} info={info} side={side} />
      ))}
      <div className="row-actions">{children}</div>
    </li>
  );
}
