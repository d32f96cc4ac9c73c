import { useState } from "react";
import useSWR from "swr";
import type { Hint as Advice, Prompt } from "../api/generated";
import { request } from "../api/http";
import { useTable } from "../board/table";
import { RichText } from "../cards/RichText";
import { usePointer } from "./usePointer";

function placesOf(prompt: Prompt, picks: string[]): string {
  return prompt.choices
    .filter(({ id }) => picks.includes(id))
    .flatMap(({ id, card, server }) => [
      `[data-choice="${CSS.escape(id)}"]`,
      card ? `[data-card="${card}"]` : [],
      !card && server ? `[data-server="${server}"]` : [],
    ])
    .flat()
    .join();
}

export function useAdvice(prompt: Prompt | null | undefined) {
  const { info, seat } = useTable();
  const { data, error } = useSWR<Advice | null, Error>(
    prompt && ["hint", info.id, seat, prompt.number],
    () => request<Advice | null>("POST", `/games/${info.id}/hint`),
    { revalidateOnFocus: false, errorRetryInterval: 1000 },
  );
  return { hint: data?.prompt === prompt?.number ? data : undefined, error };
}

function Advised({ prompt }: { prompt: Prompt }) {
  const { answer, busy } = useTable();
  const { hint, error } = useAdvice(prompt);
  const picks = hint?.picks;
  usePointer(picks ? placesOf(prompt, picks) : undefined);
  if (!hint) return <p className={error ? "problem" : "hint"}>{error?.message ?? "Thinking…"}</p>;
  return (
    <>
      <p>
        <strong>
          <RichText text={hint.what} />
        </strong>{" "}
        <RichText text={hint.why} />
      </p>
      {picks && (
        <button
          type="button"
          className="button"
          data-spends
          disabled={busy}
          onClick={() => answer(picks)}
        >
          Do it for me
        </button>
      )}
    </>
  );
}

/** What the bot would do in this seat. `unasked`: it is shown at every prompt. */
export function Hint({ unasked }: { unasked?: boolean }) {
  const { prompt } = useTable();
  const [askedAt, setAskedAt] = useState<number>();
  const isShown = prompt && (unasked || askedAt === prompt.number);
  return (
    <section className={`coach ${isShown || unasked ? "open" : ""}`} aria-label="Hint">
      {unasked && <h2>{prompt ? "A good play now" : "The bot is playing"}</h2>}
      <div aria-live="polite">{isShown && <Advised key={prompt.number} prompt={prompt} />}</div>
      {!isShown && !unasked && (
        <button
          type="button"
          className="button"
          disabled={!prompt}
          onClick={() => setAskedAt(prompt?.number)}
        >
          Hint
        </button>
      )}
    </section>
  );
}
