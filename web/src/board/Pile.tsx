import * as Dialog from "@radix-ui/react-dialog";
import type { Side } from "../api/generated";
import { CardBack, CardFace } from "../cards/CardFace";
import { counted, useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/Preview";
import { BoardCard } from "./BoardCard";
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

export function PileDialog({ side, onClose }: { side: Side; onClose: () => void }) {
  const { view } = useTable();
  const player = view[side];
  const listed = player.discard ?? [];
  const unseen = player.discard_count - listed.length;
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="backdrop" />
        <Dialog.Content className="dialog">
          <header>
            <Dialog.Title>{side === "corp" ? "Archives" : "The heap"}</Dialog.Title>
            <Dialog.Description>
              {counted(player.discard_count, "card")}
              {unseen > 0 && `, ${unseen} of them facedown`}
            </Dialog.Description>
            <Dialog.Close className="button">Close</Dialog.Close>
          </header>
          <div className="spread">
            {listed.toReversed().map((handle) => (
              <BoardCard key={handle} handle={handle} size="hand" copy />
            ))}
          </div>
          {player.removed && <h3>Removed from the game</h3>}
          <div className="spread">
            {player.removed?.map((handle) => (
              <BoardCard key={handle} handle={handle} size="hand" copy />
            ))}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
