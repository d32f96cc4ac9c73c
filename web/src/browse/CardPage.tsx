import { Children, useEffect } from "react";
import { Link } from "wouter";
import type { CardDetails, CardInfo, Ruling, Source, Standing } from "../api/generated";
import { useGet } from "../api/http";
import { CardFace } from "../cards/CardFace";
import { counted, inWords, isIdentity, typeLine } from "../cards/catalog";
import { Prose, summaryOf } from "../cards/Prose";
import { FORMATS } from "../lobby/terms";
import { Page, Section, Sheet } from "../site/Page";
import { useSets } from "./Filters";
import { SyncHint } from "./SyncHint";

function Stats({ card }: { card: CardInfo }) {
  const stats = {
    Cost: card.cost,
    Strength: card.strength,
    Memory: card.memory_cost ?? card.mu_limit,
    "Advancement needed": card.advancement_requirement,
    "Agenda points": card.agenda_points,
    "Trash cost": card.trash_cost,
    "Minimum deck size": card.minimum_deck_size,
    "Influence limit": card.influence_limit === null ? "None" : card.influence_limit,
    "Base link": card.base_link,
    Influence: card.influence_cost,
    "Copies allowed": isIdentity(card) ? undefined : card.deck_limit,
  };
  return (
    <dl className="figures">
      {Object.entries(stats)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? "X"}</dd>
          </div>
        ))}
    </dl>
  );
}

function Legality({ standings }: { standings: Standing[] }) {
  return (
    <Section title="Legality">
      <dl className="standings">
        {standings
          .filter(({ format }) => format !== "casual")
          .map(({ format, status, points, ban_list }) => (
            <div key={format} title={ban_list}>
              <dt>{FORMATS[format]}</dt>
              <dd className={status}>
                {inWords(status)}
                {points > 0 && `, ${counted(points, "point")}`}
              </dd>
            </div>
          ))}
      </dl>
    </Section>
  );
}

function Rulings({ rulings }: { rulings: Ruling[] }) {
  const items = rulings.map(({ question, answer, verified, on }) => (
    <li className="prose">
      {question.length > 0 && (
        <blockquote className="prose">
          <Prose text={question} />
        </blockquote>
      )}
      <Prose text={answer} />
      <small>
        {on} {verified && "· Checked by Null Signal’s rules team"}
      </small>
    </li>
  ));
  return (
    <Section title="Rulings">
      {rulings.length === 0 && <p className="hint">NetrunnerDB has none for this card.</p>}
      <ul className="rulings">{Children.toArray(items)}</ul>
    </Section>
  );
}

function Code({ source: { file, line, tokens } }: { source: Source }) {
  const code = tokens.map(({ text, kind }) => <span className={`token-${kind}`}>{text}</span>);
  return (
    <Section title="Code">
      <p className="hint">
        The class that plays this card: <code>{file}</code>, from line {line}.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
      <pre className="code-view" tabIndex={0}>
        {Children.toArray(code)}
      </pre>
    </Section>
  );
}

export function CardPage({ id }: { id: string }) {
  const { data, error } = useGet<CardDetails>(`/cards/${encodeURIComponent(id)}`);
  const sets = useSets() ?? [];
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  if (!data) return error ? <Sheet title="Cards">{error.message}</Sheet> : null;
  const { card, standings, rulings, source } = data;
  return (
    <Page title={card.title} className="wide card-page">
      <div className="stack">
        <CardFace card={card} size="large" />
        <Legality standings={standings} />
      </div>
      <div className="stack">
        <section className="sheet">
          <div>
            <h1>
              {card.is_unique && "◆ "}
              {card.title}
            </h1>
            <p className="hint">
              {inWords(card.faction_id)} · {typeLine(card)}
            </p>
          </div>
          <Stats card={card} />
          {card.official && (
            <p className="prose">
              <Prose text={card.official.text} />
            </p>
          )}
          <div className="prose">
            <h3>In Rezzed</h3>
            <Prose text={summaryOf(card)} />
          </div>
          <ul className="terms" aria-label="Sets">
            {sets
              .filter((set) => card.set_ids.includes(set.id))
              .map((set) => (
                <li key={set.id}>
                  <Link href={`/cards?set=${set.id}`}>{set.name}</Link>
                </li>
              ))}
          </ul>
          <SyncHint />
        </section>
        {source && <Code source={source} />}
        {card.official && <Rulings rulings={rulings} />}
      </div>
    </Page>
  );
}
