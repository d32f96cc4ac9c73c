import { Children, memo, useState } from "react";
import type { ChatLine, LogLine } from "../api/generated";
import { useGet } from "../api/http";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { GameChatForm } from "../chat/GameChat";
import { Said } from "../chat/Said";
import { Scroll } from "../chat/Scroll";
import { useTable } from "./table";

/** Tab stops at only the last few lines, or it would take hundreds of presses to pass. */
const TABBED_TO = 5;

function Cited({ rule }: { rule: string }) {
  const lines = useGet<Record<string, string>>("/rules", { revalidateIfStale: false }).data;
  if (!lines) return null;
  return (
    <small className="cited" ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}>
      Rule {rule}. <RichText text={lines[rule] ?? ""} />
    </small>
  );
}

export const Line = memo(function Line({ line, isLate }: { line: LogLine; isLate?: boolean }) {
  const [isCiting, setCiting] = useState(false);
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
      {line.rule && (
        <button
          type="button"
          className="cite"
          aria-label={`Rule ${line.rule}`}
          aria-expanded={isCiting}
          tabIndex={isLate ? undefined : -1}
          onClick={() => setCiting(!isCiting)}
        />
      )}
      {line.rule && isCiting && <Cited rule={line.rule} />}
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
              <Line key={each.key} line={each.line} isLate={each.at >= log.length - TABBED_TO} />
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
