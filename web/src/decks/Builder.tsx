import { use, useState } from "react";
import { mutate } from "swr";
import { Link, useLocation, useSearchParams } from "wouter";
import type { DeckInfo, Format } from "../api/generated";
import { Refusal, request } from "../api/http";
import { counted, useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { NewGame } from "../lobby/NewGame";
import { FORMATS } from "../lobby/terms";
import { Field, Select, useAttempt } from "../site/Form";
import { DialogContext } from "../site/Modal";
import { Page, Sheet } from "../site/Page";
import { Charts } from "./Charts";
import { entriesOf, sum, withCopies } from "./contents";
import { DeckCards } from "./DeckCards";
import { type Draft, differs, givenBy, isBlank, NEW, useDraft, withComments } from "./draft";
import { ExportDialog } from "./ExportDialog";
import { ListEditor } from "./ListEditor";
import { SampleHand } from "./SampleHand";
import { Search } from "./Search";
import { checkDeck, useCheck } from "./useCheck";
import { useDecks, useSaving } from "./useDecks";
import { ByHand, inFormat, Numbers, Problems } from "./Verdict";

function Editing({ id, deck }: { id: string; deck?: DeckInfo }) {
  const [catalog, show, store] = [useCatalog(), use(DialogContext), useSaving()];
  const [[, navigate], [params]] = [useLocation(), useSearchParams()];
  const { draft: kept, saved, change, discard } = useDraft(id, deck);
  const [startsAsText, setStartsAsText] = useState(params.has("paste"));
  const draft = startsAsText && isBlank(kept) ? { text: "", ...kept } : kept;
  const { attempt, busy, problem, forget } = useAttempt();
  const [isOvertaken, setOvertaken] = useState(false);
  const [discarded, setDiscarded] = useState<Draft>();

  const given = givenBy(draft);
  const checked = useCheck(given, draft.format);
  const { check } = checked;
  const isText = draft.text !== undefined;
  const contents = isText
    ? { identity: check?.identity ?? undefined, cards: check?.cards ?? {} }
    : draft;
  const entries = entriesOf(contents.cards, catalog);
  const isChanged =
    differs(draft, saved, contents) || (isText && !!given && !!check?.errors.length);
  const close = () => show(undefined);

  /** A list's own name and notes are used where none are typed. */
  async function read(needsIdentity: boolean) {
    if (!given) {
      if (needsIdentity)
        throw new Error(isText ? "Paste a list first." : "Pick an identity first.");
      return { identity: undefined, cards: {}, name: draft.name, notes: draft.notes };
    }
    const { identity, cards, errors, name, notes } = await checkDeck(given, draft.format);
    const fault = errors.find((each) => needsIdentity || !each.message.includes("no identity"));
    if (fault) throw new Error(fault.line ? `Mend line ${fault.line} first.` : fault.message);
    return {
      identity: identity ?? undefined,
      cards,
      name: draft.name || name.slice(0, 100),
      notes: withComments(draft.notes || notes, draft.text, name),
    };
  }
  async function asText() {
    const lines = entries.map(({ card, copies }) => `${copies}x ${card.title}`);
    const { text } = given
      ? await request<{ text: string }>("POST", "/decks/export", given)
      : { text: lines.join("\n") };
    change({ text, isUntouched: !!deck && !isChanged });
  }
  async function asCards() {
    change({ ...(await read(false)), text: undefined });
    setStartsAsText(false);
  }
  async function save(asNew = !deck?.saved_at): Promise<DeckInfo> {
    const whole = { ...(await read(true)), format: draft.format };
    const result = await (asNew
      ? store(whole)
      : store({ ...whole, saved_at: draft.saved_at }, id)
    ).catch((refusal) => {
      setOvertaken(refusal instanceof Refusal && [404, 409].includes(refusal.status ?? 0));
      mutate("/me/decks");
      throw refusal;
    });
    discard();
    setDiscarded(undefined);
    if (asNew) navigate(`/decks/${result.id}`, { replace: true });
    return result;
  }
  async function play() {
    const ready = deck && !differs(draft, saved) && !isText ? deck : await save();
    if (ready.legal_in.length === 0) throw new Error("This deck isn’t legal in any format yet.");
    show(<NewGame deck={ready} onClose={close} />);
  }
  async function exportIt() {
    show(<ExportDialog deck={await read(true)} onClose={close} />);
  }
  function button(words: string, work: () => Promise<unknown>, tone = "") {
    return (
      <button
        type="button"
        className={`button ${tone}`}
        disabled={busy}
        onClick={() => attempt(work)}
      >
        {words}
      </button>
    );
  }
  async function revert() {
    setDiscarded(draft);
    discard();
    setOvertaken(false);
  }
  async function unrevert() {
    change({ ...discarded });
    setDiscarded(undefined);
  }
  const hasLineErrors = isText && !!check?.errors.length;
  return (
    <Page title={draft.name || "New deck"} className="wide builder">
      <section className="sheet heading-row" aria-label="This deck">
        <div className="grow">
          <Field
            label="Name"
            maxLength={100}
            placeholder={check?.name || catalog.get(contents.identity ?? "")?.title}
            value={draft.name}
            onChange={(event) => change({ name: event.target.value })}
          />
        </div>
        <Select
          label="Format"
          options={FORMATS}
          value={draft.format}
          onChange={(event) => change({ format: event.target.value as Format })}
        />
        <div className="buttons">
          {button(
            deck && !deck.saved_at ? "Save a copy" : "Save",
            () => save(),
            isChanged ? "primary" : "",
          )}
          {button("Play this deck", play, deck && !isChanged ? "primary" : "")}
          {button("Export", exportIt)}
          <button
            type="button"
            className="button"
            disabled={entries.length === 0}
            onClick={() => show(<SampleHand entries={entries} onClose={close} />)}
          >
            Sample hand
          </button>
        </div>
        <div className="buttons whole">
          <p className={isChanged ? "caution" : "hint"} role="status">
            {isChanged
              ? "Not saved yet. It is kept in this browser."
              : deck?.saved_at
                ? "Saved."
                : ""}
          </p>
          {isChanged && button("Discard changes", revert)}
          {!isChanged && discarded && button("Undo", unrevert)}
          {problem}
          {isOvertaken && button("Save as a new deck", () => save(true))}
        </div>
      </section>
      <section className="sheet editor" aria-label="Editor" onChange={forget}>
        <div className="modes">
          <button type="button" aria-pressed={!isText} onClick={() => isText && attempt(asCards)}>
            Search
          </button>
          <button type="button" aria-pressed={isText} onClick={() => isText || attempt(asText)}>
            Text
          </button>
        </div>
        {draft.text === undefined ? (
          <Search draft={draft} change={change} />
        ) : (
          <ListEditor
            text={draft.text}
            onText={(text) => change({ text })}
            rows={16}
            {...checked}
          />
        )}
      </section>
      <section className="sheet" id="deck" aria-label="Deck">
        <h2>{contents.identity ? <CardName id={contents.identity} /> : "No identity yet"}</h2>
        {check?.tally && <Numbers tally={check.tally} />}
        <div aria-live="polite">
          {checked.refusal && <p className="problem">{checked.refusal}</p>}
          {check?.legal && <p className="verdict">Legal{inFormat(draft.format)}.</p>}
          {hasLineErrors && <p className="hint">It is judged once every line is read.</p>}
          <Problems problems={check?.problems ?? []} />
          <ByHand ids={check?.by_hand ?? []} />
        </div>
        <DeckCards
          entries={entries}
          check={check}
          onCopies={
            isText
              ? undefined
              : (card, copies) => change({ cards: withCopies(draft.cards, card, copies) })
          }
        />
      </section>
      <section className="sheet" aria-label="Breakdown">
        {entries.length > 0 && <Charts entries={entries} />}
        <label className="labelled">
          Notes
          <textarea
            rows={6}
            maxLength={10_000}
            dir="auto"
            placeholder={check?.notes}
            value={draft.notes}
            onChange={(event) => change({ notes: event.target.value })}
          />
        </label>
      </section>
      {check?.tally && (
        <a className="running-total" href="#deck">
          <span>{counted(check.tally.size, "card")}</span>
          <span>{sum(check.tally.influence)} influence</span>
          <span className={check.legal ? "verdict" : "caution"}>
            {check.legal ? "Legal" : "Not legal yet"}
          </span>
        </a>
      )}
    </Page>
  );
}

export function Builder({ id }: { id: string }) {
  const { decks, failure } = useDecks();
  const deck = decks?.find((each) => each.id === id);
  const { isEdited } = useDraft(id, deck); // It may have been deleted in another tab.
  if (id === NEW || deck || (decks && isEdited)) return <Editing id={id} deck={deck} />;
  if (!decks && !failure) return null;
  return (
    <Sheet title="Decks">
      <p>{failure ?? "You have no such deck. If it is on your account, log in."}</p>
      <Link href="/decks">Your decks</Link>
    </Sheet>
  );
}
