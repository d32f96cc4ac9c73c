import { useEffect, useRef, useState } from "react";
import { request } from "../api/http";
import { useSession } from "../api/session";

const PROBLEM_MS = 10_000;
/** By path. A draft outlasts its box, which goes when a game begins or the page changes. */
const drafts = new Map<string, string>();

/** Lines are sent in order, and one that is refused comes back to the box. */
export function ChatForm({ path, hint = "Say something…" }: { path: string; hint?: string }) {
  const { enrol } = useSession();
  const [, redraw] = useState({});
  const [problem, setProblem] = useState<Error>();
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
    redraw({});
  }
  function say(text: string) {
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
      <input
        aria-label="Chat"
        dir="auto"
        placeholder={hint}
        value={draft()}
        onChange={(event) => type(event.target.value)}
      />
    </form>
  );
}
