import type { CSSProperties } from "react";
import type { CardInfo, CardView } from "../api/generated";
import { Art, factionIcon } from "./Art";
import { inWords, isIdentity, role, typeLine, withChanges } from "./catalog";
import { Icon, type IconName, isIcon } from "./Icon";
import { Prose, summaryOf } from "./Prose";
import { usePicture } from "./usePicture";

/** A tile has the title and numbers; a whole card adds the text. */
export type Size = "tile" | "hand" | "large";

function Stat(props: { icon: IconName; name: string; value?: number | null; tone?: string }) {
  if (props.value === undefined) return null;
  return (
    <span className={`stat stat-${props.icon} ${props.tone ?? ""}`} title={props.name}>
      <Icon name={props.icon} label={props.name} />
      {props.value ?? "X"}
    </span>
  );
}

function iconFor(counter: string) {
  return counter === "bad_publicity" ? "publicity" : isIcon(counter) ? counter : "power";
}

export function Counters({ counters }: { counters: CardView["counters"] }) {
  return (
    <span className="counters">
      {Object.entries(counters ?? {}).map(([kind, count]) => (
        <span key={kind} className={`counter counter-${kind}`} title={`${inWords(kind)} counters`}>
          <Icon name={iconFor(kind)} label={inWords(kind)} />
          {count}
        </span>
      ))}
    </span>
  );
}

export function CardFace(props: { card: CardInfo; state?: CardView; size: Size }) {
  const { state, size } = props;
  const card = withChanges(props.card, state?.changes);
  const change = (state?.strength ?? card.strength ?? 0) - (card.strength ?? 0);
  const [title, subtitle] = isIdentity(card) ? card.title.split(": ") : [card.title, role(card)];
  const corner = card.cost === undefined ? card.advancement_requirement : card.cost;
  const longestWord = Math.max(
    ...(title ?? "")
      .split(" ")
      .map((word) => word.length + (card.is_unique && size !== "tile" ? 2 : 0)),
  );
  const isTile = size === "tile";
  const printed = state?.changes ? undefined : card.official;
  const { picture, isShown } = usePicture(isTile ? card.official?.image : printed?.image);
  const isWordy = size === "large" || !card.automated;
  const text = isWordy && printed?.text.length ? printed.text : summaryOf(card);
  const classes = `face ${size} faction-${card.faction_id} type-${card.card_type_id}`;
  return (
    <span className={isShown ? `${classes} pictured` : classes}>
      {picture}
      <span className="heading">
        {corner !== undefined && (!isTile || state?.facedown || state?.is_held) && (
          <span className="cost" title={card.cost === undefined ? "Advancement needed" : "Cost"}>
            {corner ?? "X"}
          </span>
        )}
        <span
          className="title"
          style={{ "--word": longestWord, "--whole": title?.length } as CSSProperties}
        >
          {card.is_unique && !isTile && "◆\u00a0"}
          {title}
          {subtitle && (isTile || isIdentity(card)) && <small>{subtitle}</small>}
        </span>
      </span>
      <Art card={card} />
      {!isTile && <span className="types">{typeLine(card, size === "hand")}</span>}
      {!isTile && (
        <span className="summary">
          <Prose text={text} />
        </span>
      )}
      {!card.automated && size === "large" && <span className="not-automated">Played by hand</span>}
      <span className="stats">
        <Stat
          icon="strength"
          name="Strength"
          value={state?.strength ?? card.strength}
          tone={change > 0 ? "raised" : change < 0 ? "lowered" : ""}
        />
        <Stat icon="points" name="Agenda points" value={card.agenda_points} />
        {!isTile && <Stat icon="mu" name="Memory" value={card.memory_cost ?? card.mu_limit} />}
        <Stat icon="trash" name="Trash cost" value={card.trash_cost} />
        {size === "large" && (
          <span className="faction">
            {"●".repeat(card.influence_cost ?? 0)}
            <Icon name={factionIcon(card)} label={inWords(card.faction_id)} />
          </span>
        )}
      </span>
    </span>
  );
}

/** A facedown Runner card has no type or numbers. Its title only reminds those who know it. */
export function BlankFace({ title }: { title: string }) {
  return (
    <span className="face blank">
      <span>{title}</span>
    </span>
  );
}

export function CardBack({ side, size }: { side: CardView["side"]; size: Size }) {
  return (
    <span className={`face back ${size} side-${side}`}>
      <Icon name={side} />
    </span>
  );
}
