import { useState } from "react";
import type { CardInfo } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { usePreview } from "../cards/usePreview";
import { Modal } from "../site/Modal";
import { type Entry, shuffled } from "./contents";

const HAND = 5;

function Drawn({ card }: { card: CardInfo }) {
  return (
    <li aria-label={card.title} {...usePreview(card.id)}>
      <CardFace card={card} size="hand" />
    </li>
  );
}

export function SampleHand({ entries, onClose }: { entries: Entry[]; onClose: () => void }) {
  const deal = () => ({ deck: shuffled(entries), drawn: HAND });
  const [{ deck, drawn }, set] = useState(deal);
  return (
    <Modal title="Sample hand" onClose={onClose}>
      <div className="buttons">
        <button type="button" className="button" onClick={() => set(deal)}>
          New hand
        </button>
        <button
          type="button"
          className="button"
          disabled={drawn >= deck.length}
          onClick={() => set({ deck, drawn: drawn + 1 })}
        >
          Draw a card
        </button>
      </div>
      <ul className="sample">
        {deck.slice(0, drawn).map(({ card, key }) => (
          <Drawn key={key} card={card} />
        ))}
      </ul>
    </Modal>
  );
}
