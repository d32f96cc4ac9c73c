import { Children } from "react";
import { Link } from "wouter";
import type { Paragraph, Phrase } from "../api/generated";
import { RichText } from "./RichText";

function Words({ phrase }: { phrase: Phrase }) {
  let words = <RichText text={phrase.text} />;
  if (phrase.em) words = <em>{words}</em>;
  if (phrase.strong) words = <strong>{words}</strong>;
  if (phrase.card) return <Link href={`/cards/${phrase.card}`}>{words}</Link>;
  if (!phrase.link) return words;
  return (
    <a href={phrase.link} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
}

/** Official text, which the server has taken the markup out of. */
export function Prose({ text }: { text: Paragraph[] }) {
  return Children.toArray(
    text.map(({ phrases, bullet }) => (
      <span className={bullet ? "line bullet" : "line"}>
        {Children.toArray(phrases.map((phrase) => <Words phrase={phrase} />))}
      </span>
    )),
  );
}

export function summaryOf(card: { summary: string }): Paragraph[] {
  return card.summary.split("\n").map((text) => ({ phrases: [{ text }] }));
}
