import { useState } from "react";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { useAttempt } from "../site/Form";

/** A line that is refused stays in the box. */
export function ChatForm({ path, hint = "Say something…" }: { path: string; hint?: string }) {
  const { enrol } = useSession();
  const { attempt, problem, forget } = useAttempt();
  const [text, setText] = useState("");

  async function say() {
    await enrol();
    await request("POST", path, { text });
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }
  return (
    <form
      className="chat"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) attempt(say);
      }}
    >
      {problem}
      <input
        aria-label="Chat"
        dir="auto"
        placeholder={hint}
        maxLength={500}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          forget();
        }}
      />
    </form>
  );
}
