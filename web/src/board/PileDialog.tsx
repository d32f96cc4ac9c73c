import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import type { CardInfo, Side } from "../api/generated";
import { byTitle, counted, typeLine, useCatalog } from "../cards/catalog";
import { OpenDialog } from "../site/Modal";
import { useRememberedChoice } from "../site/useRemembered";
import { BoardCard } from "./BoardCard";
import { plain } from "./names";
import { useTable } from "./table";

const ORDERS = { newest: "Newest first", title: "By title", type: "By type", cost: "By cost" };
const COMPARE: Record<keyof typeof ORDERS, (a: CardInfo, b: CardInfo) => number> = {
  newest: () => 0,
  title: byTitle,
  type: (a, b) => a.card_type_id.localeCompare(b.card_type_id) || byTitle(a, b),
  cost: (a, b) => (a.cost ?? -1) - (b.cost ?? -1) || byTitle(a, b),
};

export function PileDialog({ side, onClose }: { side: Side; onClose: () => void }) {
  const [{ view }, catalog] = [useTable(), useCatalog()];
  const [order, setOrder] = useRememberedChoice("pile-order", ORDERS);
  const [wanted, setWanted] = useState("");
  const { discard = [], discard_count, removed = [] } = view[side];
  const unseen = discard_count - discard.length;

  function spread(handles: string[]) {
    const words = plain(wanted).split(" ");
    const found = handles.toReversed().flatMap((handle) => {
      const card = catalog.get(view.cards[handle]?.id ?? "");
      const text = card ? plain(`${card.title} ${typeLine(card)} ${card.summary}`) : "";
      return words.every((word) => text.includes(word)) ? { handle, card } : [];
    });
    found.sort((a, b) => (a.card && b.card ? COMPARE[order](a.card, b.card) : 0));
    return (
      <div className="spread">
        {found.map(({ handle }) => (
          <BoardCard key={handle} handle={handle} size="hand" copy />
        ))}
        {handles.length > 0 && found.length === 0 && <p className="hint">No card matches.</p>}
      </div>
    );
  }
  return (
    <OpenDialog className="dialog pile-dialog" onClose={onClose}>
      <header>
        <Dialog.Title>{side === "corp" ? "Archives" : "The heap"}</Dialog.Title>
        <Dialog.Description>
          {counted(discard_count, "card")}
          {unseen > 0 && `, ${unseen} of them facedown`}
        </Dialog.Description>
        <Dialog.Close className="button">Close</Dialog.Close>
      </header>
      {discard.length + removed.length > 1 && (
        <div className="filters">
          <input
            type="search"
            aria-label="Search"
            placeholder="Title, type or text"
            value={wanted}
            onChange={({ target }) => setWanted(target.value)}
          />
          <select
            aria-label="Order"
            value={order}
            onChange={({ target }) => setOrder(target.value)}
          >
            {Object.entries(ORDERS).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
      {spread(discard)}
      {removed.length > 0 && <h3>Removed from the game</h3>}
      {spread(removed)}
    </OpenDialog>
  );
}
