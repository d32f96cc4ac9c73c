import { Children, useState } from "react";
import type { PlayerView, Side } from "../api/generated";
import { SIDE_NAME } from "../cards/catalog";
import { Icon, type IconName } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { PersonName } from "../site/PersonName";
import { BoardCard } from "./BoardCard";
import { HiddenTriggers } from "./CardOrders";
import { PlayerClock } from "./Clocks";
import { OrderBox } from "./Orders";
import { useTable } from "./table";

interface Reading {
  icon: IconName;
  name: string;
  value: number;
  of?: number;
  className?: string;
  pile?: string;
}

function Meter({ icon, name, value, of, className = "", pile }: Reading) {
  const [last, setLast] = useState({ value, change: 0 });
  if (last.value !== value) setLast({ value, change: value - last.value });
  const change = last.change > 0 ? `+${last.change}` : `−${-last.change}`;
  return (
    <div className={`meter meter-${icon} ${className}`} data-pile={pile}>
      <dt>
        <Icon name={icon} />
        <span>{name}</span>
      </dt>
      {/* A new key restarts the flash that marks a change. */}
      <dd key={value} data-change={last.change ? change : undefined}>
        {value}
        {of !== undefined && <small>/{of}</small>}
      </dd>
    </div>
  );
}

function Seen({ where, ids }: { where: string; ids?: string[] }) {
  if (!ids?.length) return null;
  const names = ids.flatMap((id, position) => [position ? ", " : "", <CardName id={id} />]);
  return (
    <p className="seen">
      <Icon name="eye" /> {where}: {Children.toArray(names)}
    </p>
  );
}

function seenFromTop(player: PlayerView): string[] | undefined {
  return player.seen_in_deck?.map((seen) => seen.id);
}

export function PlayerPanel({ side }: { side: Side }) {
  const { view, info, seat } = useTable();
  const player = view[side];
  const [isUnfolded, unfold] = useState(false);
  const taken = info[side];
  const isCorp = side === "corp";
  // Those lists may scroll, and have no button to be scrolled by.
  const hasSeen = player.seen_in_hand || player.seen_in_deck || player.seen_in_discard;
  const warnings: Reading[] = [
    { icon: "tag", name: "Tags", value: player.tags ?? 0 },
    { icon: "core", name: "Core damage", value: player.core_damage ?? 0 },
    { icon: "publicity", name: "Bad publicity", value: player.bad_publicity ?? 0 },
  ];
  return (
    <section
      className={`player side-${side} ${view.waiting === side ? "deciding" : ""}`}
      aria-label={SIDE_NAME[side]}
    >
      <h2>
        {taken?.person?.id ? (
          <PersonName person={taken.person} plain />
        ) : (
          <bdi>{taken?.person?.name ?? "Bot"}</bdi>
        )}
        {taken?.connected ? (
          <small>
            <bdi>{taken.person?.pronouns || SIDE_NAME[side]}</bdi>
          </small>
        ) : (
          <small className="away">Away</small>
        )}
      </h2>
      <PlayerClock side={side} />
      <BoardCard handle={player.identity} />
      <dl className="meters main">
        <Meter icon="credit" name="Credits" value={player.credits} />
        <Meter icon="click" name="Clicks" value={player.clicks} />
        <Meter icon="points" name="Points" value={player.points} of={player.points_to_win} />
      </dl>
      <dl className="meters minor">
        <Meter
          icon="hand"
          name={isCorp ? "HQ" : "Grip"}
          value={player.hand_count}
          of={player.hand_size}
          pile={isCorp || seat === side ? undefined : "runner-hand"}
        />
        {!isCorp && (
          <Meter
            icon="mu"
            name="Memory"
            value={player.memory_used ?? 0}
            of={player.memory_limit ?? 0}
          />
        )}
        {!!player.link && <Meter icon="link" name="Link" value={player.link} />}
        {player.is_tagged && !player.tags && (
          <Meter icon="tag" name="Tagged" value={0} className="warning" />
        )}
        {warnings.map(
          (each) => each.value > 0 && <Meter key={each.name} {...each} className="warning" />,
        )}
      </dl>
      {(player.score || hasSeen) && (
        <button
          type="button"
          className="record-toggle"
          aria-expanded={isUnfolded}
          onClick={() => unfold(!isUnfolded)}
        >
          <Icon name="advancement" label="Scored and seen cards" />
        </button>
      )}
      <div className="record" tabIndex={hasSeen ? 0 : undefined}>
        <section className="score-area" aria-label={`${SIDE_NAME[side]} score area`}>
          {player.score?.map((handle) => (
            <BoardCard key={handle} handle={handle} />
          ))}
        </section>
        <Seen where={isCorp ? "In HQ" : "In the grip"} ids={player.seen_in_hand} />
        <Seen where={isCorp ? "In R&D" : "In the stack"} ids={seenFromTop(player)} />
        <Seen where="Facedown in Archives" ids={player.seen_in_discard} />
        {seat === side && <HiddenTriggers />}
      </div>
      {isCorp && seat === side && (
        <OrderBox flag="no_action" className="hint switch">
          Always ‘No further action’ on rezzed ice
        </OrderBox>
      )}
      {!isCorp && seat === side && view.encounter?.other_credits && (
        <OrderBox flag="ask_payment" className="hint switch">
          Ask which credits to spend
        </OrderBox>
      )}
    </section>
  );
}
