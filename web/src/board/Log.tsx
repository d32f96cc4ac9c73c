import { Children, memo } from "react";
import type { ChatLine, LogLine } from "../api/generated";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { GameChatForm } from "../chat/GameChat";
import { Said } from "../chat/Said";
import { Scroll } from "../chat/Scroll";
import { useTable } from "./table";

export const Line = memo(function Line({ line }: { line: LogLine }) {
  const parts = line.parts.map((part) =>
    typeof part === "string" ? (
      <RichText text={part} />
    ) : (
      <CardName id={part.card} secret={part.secret} />
    ),
  );
  return (
    <li className={`entry ${line.tone ?? "plain"} side-${line.side ?? "none"}`}>
      {line.source && (
        <span className="source">
          <CardName id={line.source} short />:{" "}
        </span>
      )}
      {Children.toArray(parts)}
    </li>
  );
});

export function Log({ log, chat }: { log: LogLine[]; chat: ChatLine[] }) {
  const { info, seat, fixing } = useTable();
  // The log only grows, so a line's place in it is a stable key.
  const lines = [
    ...log.map((line, at) => ({ at, key: `log ${at}`, line })),
    ...chat.map((said) => ({ at: (said.after ?? 0) - 0.5, key: `chat ${said.id}`, said })),
  ].sort((one, other) => one.at - other.at);
  return (
    <>
      <Scroll label="Log and chat">
        <ol>
          {lines.map((each) =>
            "line" in each ? (
              <Line key={each.key} line={each.line} />
            ) : (
              <Said key={each.key} line={each.said} />
            ),
          )}
        </ol>
      </Scroll>
      <GameChatForm info={info} commands={seat && fixing} />
    </>
  );
}
