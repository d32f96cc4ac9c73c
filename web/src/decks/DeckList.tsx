import { useState } from "react";
import useSWR, { mutate } from "swr";
import { Link } from "wouter";
import type { DeckInfo } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { folded } from "../browse/query";
import { SIDE_NAME, useCatalog } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { CardName } from "../cards/Preview";
import { NewGame } from "../lobby/NewGame";
import { FORMATS } from "../lobby/terms";
import { Act } from "../site/Form";
import { Page, Section } from "../site/Page";
import { When } from "../site/When";
import { size } from "./contents";
import { isBlank, NEW, useDraft } from "./draft";
import { useDecks, useSaving } from "./useDecks";
import { inFormat, Problems } from "./Verdict";

function copyName(name: string, decks: DeckInfo[]): string {
  for (let n = 1; ; n++) {
    const copy = `${[...name].slice(0, 88).join("")} (copy${n > 1 ? ` ${n}` : ""})`;
    if (!decks.some((deck) => deck.name === copy)) return copy;
  }
}

interface RowProps {
  deck: DeckInfo;
  onPlay: () => void;
  onCopy: () => Promise<unknown>;
  onDelete: () => Promise<unknown>;
}

function Row({ deck, onPlay, onCopy, onDelete }: RowProps) {
  const formats = deck.legal_in.filter((each) => each !== "casual").map((each) => FORMATS[each]);
  const { isEdited } = useDraft(deck.id, deck);
  return (
    <li className={`deck-row side-${deck.side}`} aria-label={deck.name}>
      <Icon name={deck.side} label={SIDE_NAME[deck.side]} />
      <div className="grow">
        <h3>
          <Link href={`/decks/${deck.id}`}>
            <bdi>{deck.name}</bdi>
          </Link>
        </h3>
        <ul className="terms">
          <li>
            <CardName id={deck.identity} />
          </li>
          <li>{size(deck.cards)}</li>
          {deck.problems.length > 0 ? (
            <li className="problem">Not legal{inFormat(deck.format)}</li>
          ) : (
            <li>Legal in {formats.join(", ") || "casual games"}</li>
          )}
          {isEdited && <li className="caution">Has unsaved changes</li>}
          {deck.saved_at && (
            <li>
              <When at={deck.saved_at} />
            </li>
          )}
        </ul>
        <Problems problems={deck.problems} />
      </div>
      <div className="buttons">
        {" "}
        <button
          type="button"
          className="button"
          disabled={deck.legal_in.length === 0}
          onClick={onPlay}
        >
          Play
        </button>
        <Act onClick={onCopy}>Copy</Act>
        {deck.saved_at && <Act onClick={onDelete}>Delete</Act>}
      </div>{" "}
    </li>
  );
}

export function DeckList() {
  const [catalog, { me }, save] = [useCatalog(), useSession(), useSaving()];
  const { decks, failure } = useDecks();
  const unsaved = !isBlank(useDraft(NEW).draft);
  const [filter, setFilter] = useState({ words: "", side: "", format: "" });
  const { data: deleted = [], mutate: setDeleted } = useSWR<DeckInfo[]>(
    ["deleted decks", me?.person.id], // Kept there so that it outlasts this page.
    null,
  );
  const [playing, play] = useState<DeckInfo>();

  function isShown(deck: DeckInfo): boolean {
    const titles = [deck.identity, ...Object.keys(deck.cards)].map((id) => catalog.get(id)?.title);
    const all = folded([deck.name, deck.notes, ...titles].join("\n"));
    return (
      folded(filter.words)
        .split(" ")
        .every((word) => all.includes(word)) &&
      deck.side === (filter.side || deck.side) &&
      (!filter.format || deck.legal_in.some((each) => each === filter.format))
    );
  }
  async function remove(deck: DeckInfo) {
    await request("DELETE", `/me/decks/${deck.id}`);
    setDeleted((earlier = []) => [...earlier, deck]);
    await mutate("/me/decks");
  }
  async function restore(deck: DeckInfo) {
    await request("POST", `/me/decks/${deck.id}/restore`);
    setDeleted((earlier = []) => earlier.filter((each) => each.id !== deck.id));
    await mutate("/me/decks");
  }
  function rows(among: DeckInfo[], none: string) {
    const shown = among.filter(isShown);
    if (shown.length === 0)
      return <p className="vacant">{among.length ? "None of them match." : none}</p>;
    return (
      <ul className="items">
        {shown.map((deck) => {
          const { identity, cards, notes, format } = deck;
          const name = copyName(deck.name, decks ?? []);
          return (
            <Row
              key={deck.id}
              deck={deck}
              onPlay={() => play(deck)}
              onCopy={() => save({ identity, cards, notes, format, name })}
              onDelete={() => remove(deck)}
            />
          );
        })}
      </ul>
    );
  }
  const choices = [
    ["side", "Side", { "": "Either side", ...SIDE_NAME }],
    ["format", "Legal in", { "": "Legal or not", ...FORMATS }],
  ] as const;
  return (
    <Page title="Decks" className="wide stack">
      <section className="sheet" aria-label="Your decks">
        <header>
          <h1>Your decks</h1>
          <div className="buttons">
            {unsaved ? (
              <Link className="button primary" href={`/decks/${NEW}`}>
                Go on with your unsaved deck
              </Link>
            ) : (
              <>
                <Link className="button primary" href={`/decks/${NEW}?paste`}>
                  Paste a list
                </Link>
                <Link className="button" href={`/decks/${NEW}`}>
                  Build a deck
                </Link>
              </>
            )}
          </div>
        </header>
        <div className="filters">
          <input
            type="search"
            aria-label="Filter decks"
            placeholder="A name, a card or a note"
            onChange={(event) => setFilter({ ...filter, words: event.target.value })}
          />
          {choices.map(([name, label, options]) => (
            <select
              key={name}
              aria-label={label}
              onChange={(event) => setFilter({ ...filter, [name]: event.target.value })}
            >
              {Object.entries(options).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          ))}
        </div>
        {failure && <p className="problem">{failure}</p>}
        {decks &&
          rows(
            decks.filter((deck) => deck.saved_at),
            "You have no decks yet.",
          )}
        {me?.person.guest && decks?.[0]?.saved_at && (
          <p className="hint">
            A guest’s decks go with this browser. <Link href="/register">Register</Link> to have
            them anywhere.
          </p>
        )}
      </section>
      <Section title="Ready to play">
        {decks &&
          rows(
            decks.filter((deck) => !deck.saved_at),
            "",
          )}
      </Section>
      <div className="undoable">
        {deleted.slice(-4).map((deck) => (
          <div key={deck.id} className="broadcast" role="status">
            <span>
              Deleted <bdi>{deck.name}</bdi>.
            </span>
            <Act onClick={() => restore(deck)}>Undo</Act>
          </div>
        ))}
      </div>
      {playing && <NewGame deck={playing} onClose={() => play(undefined)} />}
    </Page>
  );
}
