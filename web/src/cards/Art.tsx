import { memo } from "react";
import type { CardInfo } from "../api/generated";
import { isIdentity } from "./catalog";
import { Icon, type IconName, isIcon } from "./Icon";

function seeded(text: string): () => number {
  let state = [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 8) / 2 ** 24;
  };
}

/** Circuit traces that are the same for every copy of a card, and different for every card. */
function traces(id: string): string {
  const random = seeded(id);
  let path = "";
  for (let line = 0; line < 9; line++) {
    const fromLeft = line % 2 === 0;
    const sign = fromLeft ? 1 : -1;
    const bend = Math.round(random() * 28 - 14);
    const run = () => sign * Math.round(6 + random() * 26);
    path += `M${fromLeft ? 0 : 120} ${4 + line * 7}h${run()}l${sign * Math.abs(bend)} ${bend}h${run()}`;
    path += `a1.5 1.5 0 1 0 ${sign * 3} 0a1.5 1.5 0 1 0 ${sign * -3} 0`;
  }
  return path;
}

export function factionIcon(card: CardInfo): IconName {
  return isIcon(card.faction_id) ? card.faction_id : card.side_id;
}

export const Art = memo(function Art({ card }: { card: CardInfo }) {
  const type = card.card_type_id;
  return (
    <span className="art">
      <svg className="traces" viewBox="0 0 120 64" preserveAspectRatio="xMidYMid slice" aria-hidden>
        <path d={traces(card.id)} />
      </svg>
      <Icon name={!isIdentity(card) && isIcon(type) ? type : factionIcon(card)} />
    </span>
  );
});
