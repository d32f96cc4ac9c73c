import type { Side } from "../api/generated";
import { CardBack, CardFace } from "../cards/CardFace";
import { counted, useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/usePreview";
import { useTable } from "./table";

export type Zone = "deck" | "hand" | "discard";

/** What shows on top of a pile, with how many cards it holds. */
export function PileFace({ side, zone }: { side: Side; zone: Zone }) {
  const { view, seat } = useTable();
  const player = view[side];
  const handle = zone === "discard" ? player.discard?.at(-1) : undefined;
  const state = view.cards[handle ?? ""];
  const seenOnTop = player.seen_in_deck?.find((seen) => seen.position === 1)?.id;
  const id = { deck: seenOnTop, hand: undefined, discard: state?.id }[zone];
  const card = useCatalog().get(id ?? "");
  const count = player[`${zone}_count`];
  const faceup = player.discard?.filter((each) => !view.cards[each]?.facedown).length ?? 0;
  const facedown = zone === "discard" ? count - faceup : 0;
  return (
    <span
      className={`pile pile-${zone} ${count ? "" : "empty"} ${zone === "deck" || state?.facedown ? "facedown" : ""}`}
      data-pile={zone === "hand" && seat === side ? undefined : `${side}-${zone}`}
      {...usePreview(id)}
    >
      {count > 0 && (
        <span className="pile-top" data-moves={handle}>
          {card ? <CardFace card={card} size="tile" /> : <CardBack side={side} size="tile" />}
        </span>
      )}
      <span
        className="pile-count"
        title={counted(count, "card") + (facedown ? `, ${facedown} facedown` : "")}
      >
        {count}
        {facedown > 0 && <small>({facedown} facedown)</small>}
      </span>
    </span>
  );
}
