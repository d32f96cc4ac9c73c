import { Children, memo } from "react";
import type { ChatLine } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { CardName } from "../cards/Preview";
import { PersonName } from "../site/PersonName";
import { When } from "../site/When";
import { withCards } from "./mentions";

export const Said = memo(function Said({ line }: { line: ChatLine }) {
  const parts = withCards(line.text, useCatalog()).map((part) =>
    typeof part === "string" ? part : <CardName id={part.id} words={part.words} />,
  );
  return (
    <li className={`said side-${line.side ?? "none"}`}>
      <span className="speaker">
        <PersonName person={line.by} line={line} />
      </span>
      {line.channel && <When at={line.at} />}
      {!line.channel && !line.side && (
        <span className="badge">{line.aside ? "to spectators" : "watching"}</span>
      )}{" "}
      <bdi className="words">{Children.toArray(parts)}</bdi>
    </li>
  );
});
