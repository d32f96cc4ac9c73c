import { Children, memo, useLayoutEffect, useRef, useState } from "react";
import type { ChatLine, LogLine } from "../api/generated";
import { CardName } from "../cards/Preview";
import { RichText } from "../cards/RichText";
import { useTable } from "./table";

const Line = memo(function Line({ line }: { line: LogLine }) {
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

function ChatForm() {
  const { send } = useTable();
  const [text, setText] = useState("");
  return (
    <form
      className="chat"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && send({ type: "say", text })) setText("");
      }}
    >
      <input
        aria-label="Chat"
        placeholder="Say something…"
        maxLength={500}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </form>
  );
}

export function Log({ log, chat }: { log: LogLine[]; chat: ChatLine[] }) {
  const { seat } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  });

  // Both lists only grow, so a line's place in its own list is a stable key.
  const lines = [
    ...log.map((line, at) => ({ at, key: `log ${at}`, line })),
    ...chat.map((said, at) => ({ at: said.after - 0.5, key: `chat ${at}`, said })),
  ].sort((one, other) => one.at - other.at);
  return (
    <>
      <div
        ref={box}
        className="log"
        role="log"
        aria-label="Log and chat"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        <ol>
          {lines.map((each) =>
            "line" in each ? (
              <Line key={each.key} line={each.line} />
            ) : (
              <li key={each.key} className={`said side-${each.said.side}`}>
                <bdi className="speaker">{each.said.name}</bdi> <bdi>{each.said.text}</bdi>
              </li>
            ),
          )}
        </ol>
      </div>
      {seat && <ChatForm />}
    </>
  );
}
