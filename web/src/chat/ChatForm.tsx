import { useEffect, useRef, useState } from "react";
import type { CommandInfo } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";

const PROBLEM_MS = 10_000;
/** By path. A draft outlasts its box, which goes when a game begins or the page changes. */
const drafts = new Map<string, string>();

const LISTED = 8;

export interface Commands {
  commands: CommandInfo[];
  run: (line: string) => boolean;
}

interface Props {
  path: string;
  hint?: string;
  commands?: Commands;
}

/** While a name is being typed, those that it begins. After that, the one that it is. */
function completions(line: string, all: CommandInfo[] = []): CommandInfo[] {
  const [, name, rest] = /^\/(\S*)(.*)$/.exec(line.toLowerCase()) ?? [];
  if (name === undefined) return [];
  const exact = all.filter((each) => each.name === name);
  const longer = all.filter((each) => !rest && each.name !== name && each.name.startsWith(name));
  return [...exact, ...longer].slice(0, LISTED);
}

/** Lines are sent in order, and one that is refused comes back to the box. */
export function ChatForm({ path, hint = "Say something…", commands }: Props) {
  const { enrol } = useSession();
  const [, redraw] = useState({});
  const [problem, setProblem] = useState<Error>();
  const [highlighted, highlight] = useState(0);
  const lastCommand = useRef("");
  const box = useRef<HTMLInputElement>(null);
  const sending = useRef(Promise.resolve());
  useEffect(() => {
    if (!problem) return;
    const timer = setTimeout(() => setProblem(undefined), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const draft = () => drafts.get(path) ?? "";
  function type(text: string, refusal?: Error) {
    drafts.set(path, text);
    setProblem(refusal);
    highlight(0);
    redraw({});
  }
  const offered = completions(draft(), commands?.commands);
  function complete({ name, takes }: CommandInfo) {
    type(`/${name}${takes ? " " : ""}`);
    box.current?.focus();
  }
  function onKey(event: React.KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    const chosen = offered[highlighted];
    const isPartial = !!chosen && !draft().toLowerCase().startsWith(`/${chosen.name}`);
    if (event.key === "ArrowUp" && !draft()) type(lastCommand.current);
    else if (step && chosen) highlight((highlighted + step) % offered.length);
    else if (isPartial && ["Tab", "Enter"].includes(event.key)) complete(chosen);
    else return;
    event.preventDefault();
  }
  function say(text: string) {
    if (commands && text.trim().startsWith("/")) {
      lastCommand.current = text;
      if (commands.run(text)) type("");
      return;
    }
    type("");
    sending.current = sending.current
      .then(() => enrol())
      .then(() => request("POST", path, { text }))
      .catch((refusal: Error) => type(`${text} ${draft()}`.trim(), refusal));
  }
  return (
    <form
      className="chat"
      onSubmit={(event) => {
        event.preventDefault();
        if (draft().trim()) say(draft());
      }}
    >
      {problem && (
        <p className="problem" role="alert">
          {problem.message}
        </p>
      )}
      {offered.length > 0 && (
        <ul className="commands" aria-label="Commands">
          {offered.map((each, at) => (
            <li key={each.name}>
              <button
                type="button"
                tabIndex={-1}
                aria-current={at === highlighted}
                onClick={() => complete(each)}
              >
                <code>
                  /{each.name} {each.takes}
                </code>
                <small>{each.help}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      <input
        ref={box}
        autoComplete="off"
        onKeyDown={onKey}
        aria-label="Chat"
        dir="auto"
        placeholder={hint}
        value={draft()}
        onChange={(event) => type(event.target.value)}
      />
    </form>
  );
}
