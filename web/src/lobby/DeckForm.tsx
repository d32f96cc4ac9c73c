import { useState } from "react";
import { Link } from "wouter";
import type { DeckInfo, Format, Side } from "../api/generated";
import { request } from "../api/http";
import { SyncHint } from "../browse/SyncHint";
import { SIDE_NAME, useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { size } from "../decks/contents";
import { ListEditor } from "../decks/ListEditor";
import { type Checked, checkDeck, useCheck } from "../decks/useCheck";
import { choiceOf, useDecks, useSaving } from "../decks/useDecks";
import { ByHand, inFormat, Problems } from "../decks/Verdict";
import { Field, Form } from "../site/Form";
import { useRemembered } from "../site/useRemembered";

const PASTED = "pasted";
const BOXED = /^System Gateway (\w+) .*/;

function Decklist({ deck }: { deck: DeckInfo }) {
  return (
    <ul className="decklist">
      {[[deck.identity, 1] as const, ...Object.entries(deck.cards)].map(([id, copies]) => (
        <li key={id}>
          {id !== deck.identity && copies} <CardName id={id} short={id === deck.identity} />
        </li>
      ))}
    </ul>
  );
}

function Verdict({ check, refusal, side }: Checked & { side: Side }) {
  const identity = useCatalog().get(check?.identity ?? "");
  if (refusal) return <p className="problem">{refusal}</p>;
  if (check?.errors.some(({ line }) => line)) return <SyncHint />;
  if (!check || !identity) return null;
  if (identity.side_id !== side)
    return <p className="problem">This isn’t a {SIDE_NAME[side]} deck.</p>;
  return (
    <>
      {check.legal && (
        <p className="verdict">
          Legal: <CardName id={identity.id} />, {size(check.cards)}.
        </p>
      )}
      <Problems problems={check.problems} />
      <ByHand ids={check.by_hand} />
    </>
  );
}

function tileOf(deck: DeckInfo, format: Format) {
  const boxed = deck.saved_at ? null : BOXED.exec(deck.name);
  const origin = boxed ? "System Gateway" : deck.saved_at ? "Saved" : "Championship";
  const note = deck.legal_in.includes(format)
    ? `${origin}, ${size(deck.cards)}`
    : `Not legal${inFormat(format)}`;
  return {
    id: deck.id,
    name: boxed?.[1] ?? deck.name,
    note,
    isIllegal: !deck.legal_in.includes(format),
  };
}

export function DeckForm({ game, side, format }: { game: string; side: Side; format: Format }) {
  const [{ decks: every, failure }, save, catalog] = [useDecks(), useSaving(), useCatalog()];
  const [remembered, remember] = useRemembered(`${side}.deck`);
  const [text, setText] = useRemembered(`${side}.list`);
  const [picked, setPicked] = useState<string>();

  const decks = every?.filter((deck) => deck.side === side) ?? [];
  const legal = decks.filter((deck) => deck.legal_in.includes(format));
  const usual =
    remembered === PASTED ? undefined : (legal.find(({ id }) => id === remembered) ?? legal[0]);
  const chosen = picked ? decks.find(({ id }) => id === picked) : usual;
  const pasted = every && text.trim() ? { text } : undefined;
  const checked = useCheck(
    chosen ? { identity: chosen.identity, cards: chosen.cards } : pasted,
    format,
  );
  if (!every) return <p className="problem">{failure}</p>;

  function pick(id: string) {
    setPicked(id);
    remember(id);
  }
  async function keep(name = ""): Promise<DeckInfo> {
    if (!pasted) throw new Error("Paste a list first.");
    const { legal, identity } = await checkDeck(pasted, format);
    if (!legal || catalog.get(identity ?? "")?.side_id !== side)
      throw new Error("Mend the list first.");
    const kept = await save({ text, name, format });
    pick(kept.id);
    return kept;
  }
  const tiles = [
    ...legal.map((deck) => tileOf(deck, format)),
    { id: PASTED, name: "Your own", note: "Paste a list", isIllegal: false },
    ...decks.filter((deck) => !legal.includes(deck)).map((deck) => tileOf(deck, format)),
  ];
  return (
    <Form
      submit="Ready"
      onSubmit={async ({ name }) =>
        request("PUT", `/games/${game}/deck`, choiceOf(chosen ?? (await keep(name))))
      }
    >
      <fieldset>
        <legend>Your deck</legend>
        <div className="tiles">
          {tiles.map(({ id, name, note, isIllegal }) => (
            <label key={id} className={isIllegal ? "pick illegal" : "pick"}>
              <input
                type="radio"
                name="deck"
                checked={id === (chosen?.id ?? PASTED)}
                onChange={() => pick(id)}
              />
              <span>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <small>{note}</small>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      {chosen ? (
        <Decklist deck={chosen} />
      ) : (
        <ListEditor text={text} onText={setText} rows={6} side={side} {...checked} />
      )}
      <div aria-live="polite">
        <Verdict side={side} {...checked} />
      </div>
      {!chosen && (
        <Field
          label="Save it as"
          name="name"
          maxLength={100}
          placeholder={checked.check?.name || "A name for this deck"}
        />
      )}
      {chosen?.saved_at && (
        <p className="hint">
          <Link href={`/decks/${chosen.id}`}>Edit this deck</Link>
        </p>
      )}
      {chosen?.starter && (
        <p className="hint">Two starter decks play to 6 agenda points; any other game goes to 7.</p>
      )}
    </Form>
  );
}
