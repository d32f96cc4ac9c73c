import type { DeckChoice, DeckInfo, Format, Side } from "../api/generated";
import { request, useGet } from "../api/http";
import { CardName } from "../cards/Preview";
import { Form } from "../site/Form";
import { useRemembered } from "../site/useRemembered";
import { checkDeck, PastedDeck, size } from "./PastedDeck";
import { FORMATS } from "./terms";

const PASTED = "pasted";

export function Decklist({ deck }: { deck: DeckInfo }) {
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

export function DeckForm({ game, side, format }: { game: string; side: Side; format: Format }) {
  const [builtIn, saved] = [useGet<DeckInfo[]>("/decks"), useGet<DeckInfo[]>("/me/decks")];
  const [remembered, pick] = useRemembered(`${side}.deck`);
  const [text, setText] = useRemembered(`${side}.list`);
  if (!builtIn.data || !saved.data)
    return <p className="problem">{(builtIn.error ?? saved.error)?.message}</p>;

  const isBuiltIn = (deck: DeckInfo) => !!builtIn.data?.includes(deck);
  const decks = [...builtIn.data, ...saved.data].filter((deck) => deck.side === side);
  const legal = decks.filter((deck) => deck.legal_in.includes(format));
  const chosen =
    remembered === PASTED ? undefined : (legal.find((deck) => deck.id === remembered) ?? legal[0]);

  async function choice(name = ""): Promise<DeckChoice> {
    if (chosen) return isBuiltIn(chosen) ? { built_in: chosen.id } : { saved: chosen.id };
    if (!(await checkDeck(text, format)).legal)
      throw new Error(text.trim() ? "Mend the list first." : "Paste a list first.");
    const kept = await request<DeckInfo>("POST", "/me/decks", { text, name });
    await saved.mutate();
    if (kept.side === side) pick(kept.id);
    return { saved: kept.id };
  }
  const tiles = [
    ...decks.map((deck) => ({
      id: deck.id,
      name: isBuiltIn(deck) ? (deck.starter ? "Starter" : "Boosted") : deck.name,
      note: legal.includes(deck)
        ? `${isBuiltIn(deck) ? "System Gateway" : "Saved"}, ${size(deck.cards)}`
        : `Not legal in “${FORMATS[format]}”`,
      disabled: !legal.includes(deck),
    })),
    { id: PASTED, name: "Your own", note: "Paste a list", disabled: false },
  ];
  return (
    <Form
      submit="Ready"
      onSubmit={async ({ name }) => request("PUT", `/games/${game}/deck`, await choice(name))}
    >
      <fieldset>
        <legend>Your deck</legend>
        <div className="tiles">
          {tiles.map(({ id, name, note, disabled }) => (
            <label key={id} className="pick">
              <input
                type="radio"
                name="deck"
                disabled={disabled}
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
        <PastedDeck text={text} onText={setText} side={side} format={format} />
      )}
      {chosen?.starter && (
        <p className="hint">Two starter decks play to 6 agenda points; any other game goes to 7.</p>
      )}
    </Form>
  );
}
