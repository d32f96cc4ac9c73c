import { useRef, useState } from "react";
import type { LineError, Side } from "../api/generated";
import { request } from "../api/http";
import { byTitle, isIdentity, useCatalog } from "../cards/catalog";
import { useAttempt } from "../site/Form";
import type { Checked } from "./useCheck";

const MAX_BYTES = 90_000; // In base64, it must fit in a request.
const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;
const ADDRESS = /^\s*(\S*netrunnerdb\.com\/\S*deck\S+|[\da-f-]{36}|\d{1,9})\s*$/i;
const OCTGN = /^\s*<.*<\/deck>\s*$/s;
const PLACEHOLDER = `Paste a list from NetrunnerDB, Jinteki.net or OCTGN, or a NetrunnerDB address. Or type one:

Zahya Sadeghi
3 Sure Gamble
3 Jailbreak`;

async function inBase64(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error("A list’s file can have at most 90 kB.");
  if (file.size === 0) throw new Error("That file is empty.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function IdentityPicker({ side, onPick }: { side?: Side; onPick: (title: string) => void }) {
  const identities = [...useCatalog().values()].filter(
    (card) => isIdentity(card) && card.side_id === (side ?? card.side_id),
  );
  return (
    <select aria-label="Identity" value="" onChange={(event) => onPick(event.target.value)}>
      <option value="">Pick one…</option>
      {identities.sort(byTitle).map(({ id, title }) => (
        <option key={id}>{title}</option>
      ))}
    </select>
  );
}

interface Props extends Checked {
  text: string;
  onText: (text: string) => void;
  rows: number;
  side?: Side;
}

/** A list as text, with a way to mend each line that can't be read. */
export function ListEditor({ text, onText, rows, side, check, isCurrent }: Props) {
  const catalog = useCatalog();
  const box = useRef<HTMLTextAreaElement>(null);
  const { attempt, busy, problem, forget } = useAttempt();
  const [replaced, setReplaced] = useState("");
  const lines = text.split(LINE_END);
  const isAddress = ADDRESS.test(text);

  function bring(source: () => Promise<object>, replacing = "") {
    attempt(async () => {
      onText((await request<{ text: string }>("POST", "/decks/import", await source())).text);
      setReplaced(replacing);
    });
  }
  function unreplace() {
    onText(replaced);
    setReplaced(text);
  }
  function edited({ target: { value }, nativeEvent }: React.ChangeEvent<HTMLTextAreaElement>) {
    forget();
    onText(value);
    const isPasted = (nativeEvent as InputEvent).inputType === "insertFromPaste";
    if (OCTGN.test(value) || (isPasted && ADDRESS.test(value)))
      bring(async () => ({ text: value }));
  }
  function select(line: number) {
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    box.current?.setSelectionRange(start, start);
    box.current?.focus(); // It scrolls to a caret, but not to a selection.
    box.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  function fault({ line, message, suggestions = [] }: LineError) {
    const lacksIdentity = !line && message.includes("no identity");
    const first = catalog.get(Object.keys(check?.cards ?? {})[0] ?? "");
    return (
      <li key={`${line} ${message}`}>
        <span>
          {line > 0 && (
            <button type="button" className="line-number" onClick={() => select(line)}>
              Line {line}:
            </button>
          )}{" "}
          {message}
        </span>
        {suggestions.map((each) => (
          <button
            key={each.id}
            type="button"
            className="button"
            disabled={!isCurrent}
            onClick={() =>
              onText(lines.map((old, n) => (n + 1 === line ? each.text : old)).join("\n"))
            }
          >
            Use {each.text}
          </button>
        ))}
        {lacksIdentity && (
          <IdentityPicker
            side={side ?? first?.side_id}
            onPick={(title) => onText(`${text.trimEnd()}\nIdentity: ${title}\n`)}
          />
        )}
      </li>
    );
  }
  return (
    <>
      <textarea
        ref={box}
        aria-label="Decklist"
        rows={rows}
        spellCheck={false}
        readOnly={busy}
        placeholder={PLACEHOLDER}
        value={text}
        onChange={edited}
      />
      <ul className="line-faults" aria-label="Lines to mend" aria-live="polite">
        {!isAddress && check?.errors.map(fault)}
      </ul>
      {problem}
      <div className="buttons">
        {isAddress && (
          <button
            type="button"
            className="button primary"
            disabled={busy}
            onClick={() => bring(async () => ({ text }))}
          >
            {busy ? "Fetching…" : "Fetch it from NetrunnerDB"}
          </button>
        )}
        <label className="button file">
          Open a file
          <input
            type="file"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) bring(async () => ({ file: await inBase64(file) }), text);
              target.value = "";
            }}
          />
        </label>
        {replaced.trim() && (
          <button type="button" className="button" onClick={unreplace}>
            Back to the other list
          </button>
        )}
        <p className="hint">One card a line, and at most 2,500 lines.</p>
      </div>
    </>
  );
}
