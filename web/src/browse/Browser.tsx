import { useDeferredValue, useMemo, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { CardFace } from "../cards/CardFace";
import { counted, useCatalog } from "../cards/catalog";
import { Page } from "../site/Page";
import { EVERY_FILTER, Filters, filtered, useSets } from "./Filters";
import { OPERATORS, search } from "./query";
import { SyncHint } from "./SyncHint";

const PAGE = 40;

function Help() {
  return (
    <details className="hint operators">
      <summary>Operators</summary>
      <p>
        A plain word is looked for in titles, text and subtypes. After a letter, <code>:</code>{" "}
        means “is”, <code>!</code> “is not”, and <code>&lt;</code> and <code>&gt;</code> compare
        numbers. <code>|</code> means “or”, and quotes keep words together.
      </p>
      <ul>
        {OPERATORS.map(([key, meaning]) => (
          <li key={key}>
            <code>{key}</code> {meaning}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Browser() {
  const [catalog, sets] = [useCatalog(), useSets()];
  const [params, setParams] = useSearchParams();
  const [limit, setLimit] = useState(PAGE);
  const cards = useMemo(() => [...catalog.values()], [catalog]);
  const asked = useDeferredValue(params);
  const found = useMemo(
    () => search(filtered(cards, Object.fromEntries(asked)), asked.get("q") ?? "", sets),
    [cards, asked, sets],
  );

  function change(name: string, value: string) {
    const next = Object.entries({ ...Object.fromEntries(params), [name]: value });
    setParams(
      next.filter(([, each]) => each),
      { replace: true },
    );
    setLimit(PAGE);
  }
  return (
    <Page title="Cards" className="wide stack">
      <section className="sheet">
        <input
          type="search"
          aria-label="Search cards"
          placeholder='A title or some text, or: t:ice s:barrier f:jinteki x:"end the run" o<4'
          spellCheck={false}
          defaultValue={params.get("q") ?? ""}
          onChange={(event) => change("q", event.target.value)}
        />
        <div className="filters">
          <Filters
            among={cards}
            shown={EVERY_FILTER}
            chosen={Object.fromEntries(params)}
            onChange={change}
          />
          <span className="gap" />
          <p role="status" className={found.fault ? "problem" : undefined}>
            {found.fault ?? counted(found.cards.length, "card")}
          </p>
        </div>
        <Help />
        <SyncHint />
      </section>
      <ul className="gallery" aria-label="Cards found">
        {found.cards.slice(0, limit).map((card) => (
          <li key={card.id}>
            <Link href={`/cards/${card.id}`}>
              <CardFace card={card} size="large" />
            </Link>
          </li>
        ))}
      </ul>
      {found.cards.length > limit && (
        <button type="button" className="button" onClick={() => setLimit(limit + 2 * PAGE)}>
          Show more
        </button>
      )}
    </Page>
  );
}
