import { useCombobox } from "downshift";
import { type ComponentProps, useMemo, useState } from "react";
import type { CardInfo } from "../api/generated";
import { type Chosen, Filters, filtered, useSets } from "../browse/Filters";
import { search } from "../browse/query";
import { SyncHint } from "../browse/SyncHint";
import { counted, inWords, isIdentity, typeLine, useCatalog } from "../cards/catalog";
import { usePreview } from "../cards/usePreview";
import { withCopies } from "./contents";
import type { Draft } from "./draft";
import { inFormat } from "./Verdict";

const LISTED = 150;
const COUNT = /^(\d)x?\s+/i;
const { ItemClick, InputChange } = useCombobox.stateChangeTypes;

type RowProps = { card: CardInfo; draft: Draft; identity?: CardInfo } & ComponentProps<"li">;

function Row({ card, draft, identity, ...item }: RowProps) {
  const copies = card === identity ? "✓" : draft.cards[card.id];
  const isOwn = card.faction_id === identity?.faction_id;
  return (
    <li {...item} {...usePreview(card.id)} className={`faction-${card.faction_id}`}>
      <span className="copies">{copies}</span>
      <span className="grow">
        <span className={`card-name faction-${card.faction_id}`}>{card.title}</span>{" "}
        <span className="pips">{!isOwn && "●".repeat(card.influence_cost ?? 0)}</span>
        {!card.legal_in.includes(draft.format) && (
          <span className="badge">not{inFormat(draft.format)}</span>
        )}
        {!card.automated && <span className="badge gold">by hand</span>}
      </span>
      <small>{isIdentity(card) ? inWords(card.faction_id) : typeLine(card, true)}</small>
    </li>
  );
}

/** What can go in the deck first: legal cards, and of those the identity's faction. */
function useCandidates(
  draft: Draft,
  identity: CardInfo | undefined,
  query: string,
  chosen: Chosen,
) {
  const [catalog, sets] = [useCatalog(), useSets()];
  const { format } = draft;
  const side = identity?.side_id ?? catalog.get(Object.keys(draft.cards)[0] ?? "")?.side_id;
  const isBlank = Object.keys(draft.cards).length === 0;
  const pool = useMemo(
    () =>
      [...catalog.values()].filter((card) =>
        isIdentity(card) ? isBlank || card.side_id === side : identity && card.side_id === side,
      ),
    [catalog, identity, side, isBlank],
  );
  const found = useMemo(() => {
    const lateness = (card: CardInfo) =>
      4 * Number(!card.legal_in.includes(format)) +
      2 * Number(isIdentity(card)) +
      Number(card.faction_id !== identity?.faction_id);
    return search(filtered(pool, chosen), query, sets, lateness);
  }, [pool, chosen, query, sets, format, identity]);
  return { pool, ...found };
}

export function Search({ draft, change }: { draft: Draft; change: (to: Partial<Draft>) => void }) {
  const identity = useCatalog().get(draft.identity ?? "");
  const [typed, setTyped] = useState("");
  const [former, setFormer] = useState<CardInfo>();
  const [chosen, choose] = useState<Chosen>({});
  const { pool, cards, fault } = useCandidates(draft, identity, typed.replace(COUNT, ""), chosen);
  const items = cards.slice(0, LISTED);

  function add(card: CardInfo) {
    if (isIdentity(card)) {
      setTyped("");
      choose({});
      setFormer(card === identity ? undefined : identity);
      return change({ identity: card.id });
    }
    const wanted = Number(COUNT.exec(typed)?.[1] ?? (draft.cards[card.id] ?? 0) + 1);
    change({ cards: withCopies(draft.cards, card.id, Math.min(wanted, card.deck_limit)) });
  }
  const box = useCombobox({
    items,
    isOpen: true,
    inputValue: typed,
    selectedItem: null,
    itemToString: (card) => card?.title ?? "",
    stateReducer: (state, { type, changes }) => {
      if (type === InputChange)
        return { ...changes, highlightedIndex: changes.inputValue ? 0 : -1 };
      return type === ItemClick ? state : changes; // The same card is often clicked again.
    },
  });
  return (
    <>
      <input
        {...box.getInputProps({
          "aria-label": "Search cards",
          "aria-labelledby": undefined,
          onChange: (event) => setTyped(event.currentTarget.value),
          onKeyDown({ key, nativeEvent }) {
            const card = items[box.highlightedIndex];
            if (key !== "Enter" || nativeEvent.isComposing || !card) return;
            add(card);
            setTyped("");
          },
        })}
        spellCheck={false}
        placeholder={identity ? "Add a card: hedge, 3 hedge, t:ice o<4" : "First, pick an identity"}
      />
      {former && (
        <p className="caution" role="status">
          The identity was {former.title}.{" "}
          <button type="button" className="button" onClick={() => add(former)}>
            Change it back
          </button>
        </p>
      )}
      <div className="filters">
        <Filters
          among={pool}
          shown={identity ? ["faction", "type", "played"] : ["side", "faction", "played"]}
          chosen={chosen}
          onChange={(name, value) => choose({ ...chosen, [name]: value })}
        />
      </div>
      <ul
        {...box.getMenuProps({ "aria-label": "Cards found", "aria-labelledby": undefined })}
        className="found"
      >
        {items.map((item, index) => (
          <Row
            key={item.id}
            card={item}
            draft={draft}
            identity={identity}
            {...box.getItemProps({ item, index, onClick: () => add(item) })}
          />
        ))}
      </ul>
      <p className={fault ? "problem" : "hint"}>
        {fault ?? (
          <>
            {cards.length > LISTED && `${LISTED} of `}
            {counted(cards.length, "card")}.{" "}
            <span className="for-mouse">Click or press Enter to add one.</span>
            <span className="for-touch">Tap to add one, or hold its name to read it.</span> A number
            before the title sets how many.
          </>
        )}
      </p>
      {cards.length === 0 && <SyncHint />}
    </>
  );
}
