import type { GameInfo, Side } from "../api/generated";
import { request } from "../api/http";
import { SIDE_NAME } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { Act } from "../site/Form";
import { PersonName } from "../site/PersonName";
import { SIDES, seatOf } from "./terms";

function Seat({ info, side }: { info: GameInfo; side: Side }) {
  const [seat, mine] = [info[side], seatOf(info)];
  const isWaiting = info.status === "waiting";
  const canRemove = isWaiting && mine && mine !== side && info[mine]?.host && seat?.person;
  const state = seat?.ready ? "Ready" : seat?.connected ? "Picking a deck" : "Away";
  return (
    <section
      className={`seat side-${side} ${seat ? "" : "free"}`}
      aria-label={`${SIDE_NAME[side]}’s seat`}
    >
      <Icon name={side} />
      <div>
        <h3>{SIDE_NAME[side]}</h3>
        {!seat && <p className="hint">{info.kept_for ? "Kept for a rematch" : "Free"}</p>}
        {seat && <p>{seat.person ? <PersonName person={seat.person} /> : "Bot"}</p>}
        {seat?.person?.pronouns && (
          <p className="hint">
            <bdi>{seat.person.pronouns}</bdi>
          </p>
        )}
        {seat && isWaiting && <p className={seat.ready ? "verdict" : "hint"}>{state}</p>}
        {seat?.wants_swap && <p className="caution">Asks to swap sides</p>}
      </div>
      {canRemove && (
        <Act onClick={() => request("DELETE", `/games/${info.id}/seats/${side}`)}>Remove</Act>
      )}
    </section>
  );
}

export function Seats({ info }: { info: GameInfo }) {
  return (
    <div className="seats">
      {SIDES.map((side) => (
        <Seat key={side} info={info} side={side} />
      ))}
    </div>
  );
}
