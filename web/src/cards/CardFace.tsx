import type { CSSProperties } from "react";
import type { CardInfo, CardView } from "../api/generated";
import { Art, factionIcon } from "./Art";
import { inWords, isIdentity, role, typeLine, withChanges } from "./catalog";
import { Icon, type IconName, isIcon } from "./Icon";
import { costOf } from "./numbers";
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

function toneOf(now?: number | null, printed?: number | null): string {
  const change = (now ?? printed ?? 0) - (printed ?? 0);
  return change > 0 ? "raised" : change < 0 ? "lowered" : "";
}

interface Props {
  card: CardInfo;
  state?: CardView;
  size: Size;
}

export function Numbers({ card: printed, state, size, withCost }: Props & { withCost?: boolean }) {
  const card = withChanges(printed, state?.changes);
  const stat = (icon: IconName, name: string, now?: number | null, was?: number | null) => (
    <Stat icon={icon} name={name} value={now} tone={toneOf(now, was ?? now)} />
  );
  return (
    <span className="stats">
      {withCost && stat("credit", "Cost", costOf(card, state), card.cost)}
      {withCost && stat("advancement", "Advancement needed", card.advancement_requirement)}
      {stat("strength", "Strength", state?.strength ?? card.strength, card.strength)}
      {stat("points", "Agenda points", card.agenda_points, printed.agenda_points)}
      {size !== "tile" && stat("mu", "Memory", card.memory_cost ?? card.mu_limit)}
      {stat("trash", "Trash cost", card.trash_cost, printed.trash_cost)}
      {size === "large" && !withCost && (
        <span className="faction">
          {"●".repeat(card.influence_cost ?? 0)}
          <Icon name={factionIcon(card)} label={inWords(card.faction_id)} />
        </span>
      )}
    </span>
  );
}

/** The official text where there is room for it, unless the card has been changed. */
export function textOf(card: CardInfo, state: CardView | undefined, hasRoom: boolean) {
  const printed = state?.changes ? undefined : card.official;
  return (hasRoom || !card.automated) && printed?.text.length ? printed.text : summaryOf(card);
}

/** With a label, a screen reader takes a face as one picture. */
interface Labelled {
  label?: string;
}

function asPicture({ label }: Labelled) {
  return label ? { role: "img", "aria-label": label } : {};
}

export function CardFace(props: Props & Labelled) {
  const { state, size } = props;
  const card = withChanges(props.card, state?.changes);
  const [title, subtitle] = isIdentity(card) ? card.title.split(": ") : [card.title, role(card)];
  const [corner, printedCorner] =
    card.cost === undefined
      ? [card.advancement_requirement, props.card.advancement_requirement]
      : [costOf(card, state), card.cost];
  const longestWord = Math.max(
    ...(title ?? "")
      .split(" ")
      .map((word) => word.length + (card.is_unique && size !== "tile" ? 2 : 0)),
  );
  const isTile = size === "tile";
  const printed = state?.changes ? undefined : card.official;
  const { picture, isShown } = usePicture(isTile ? card.official?.image : printed?.image);
  const classes = `face ${size} faction-${card.faction_id} type-${card.card_type_id}`;
  return (
    <span className={isShown ? `${classes} pictured` : classes} {...asPicture(props)}>
      {picture}
      <span className="heading">
        {corner !== undefined && (!isTile || state?.facedown || state?.is_held) && (
          <span
            className={`cost ${toneOf(corner, printedCorner)}`}
            title={card.cost === undefined ? "Advancement needed" : "Cost"}
          >
            {corner ?? "X"}
          </span>
        )}
        <span
          className="title"
          style={
            {
              "--word": longestWord,
              "--whole": (title?.length ?? 0) + (card.is_unique && !isTile ? 3 : 0),
            } as CSSProperties
          }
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
          <Prose text={textOf(card, state, size === "large")} />
        </span>
      )}
      {!card.automated && size === "large" && <span className="not-automated">Played by hand</span>}
      <Numbers {...props} />
    </span>
  );
}

/** A facedown Runner card has no type or numbers. Its title only reminds those who know it. */
export function BlankFace({ title, ...props }: { title: string } & Labelled) {
  return (
    <span className="face blank" {...asPicture(props)}>
      <span>{title}</span>
    </span>
  );
}

export function CardBack({
  side,
  size,
  ...props
}: { side: CardView["side"]; size: Size } & Labelled) {
  return (
    <span className={`face back ${size} side-${side}`} {...asPicture(props)}>
      <Icon name={side} />
    </span>
  );
}
