import { useState } from "react";
import type { LogLine, Side } from "../api/generated";
import { useTable } from "../board/table";
import { opponentOf, useCatalog } from "../cards/catalog";
import { RichText } from "../cards/RichText";
import { useRemembered } from "../site/useRemembered";
import { Hint, useAdvice } from "./Hint";
import { nextTip, type Tip } from "./tips";
import { usePointer } from "./usePointer";

function Guide({ seat, log }: { seat: Side; log: LogLine[] }) {
  const { view, info, prompt } = useTable();
  const picks = useAdvice(prompt).hint?.picks;
  const advised = prompt?.choices.filter(({ id }) => picks?.includes(id)) ?? [];
  const [remembered, remember] = useRemembered(`lesson.${seat}`);
  const [game, ...ids] = remembered.split(" ");
  const seen = game === info.id ? ids : [];
  const due = nextTip(seat, { view, log, advised, catalog: useCatalog() }, seen);
  // The game moves on, but a tip stays until it has been read.
  const [shown, show] = useState<Tip>();
  const tip = shown && !seen.includes(shown.id) ? shown : due;
  if (tip !== shown) show(tip);
  usePointer(tip?.at);
  if (!tip) return view.result ? null : <Hint unasked />;
  return (
    <section className="coach open tip" aria-label="Guide">
      <h2>{tip.title}</h2>
      <p aria-live="polite">
        <RichText text={tip.text} />
      </p>
      <button
        type="button"
        className="button primary"
        onClick={() => remember([info.id, ...seen, tip.id].join(" "))}
      >
        Got it
      </button>
    </section>
  );
}

/** The guide in a lesson, and hints in any other game that has no second person. */
export function Coach({ log }: { log: LogLine[] }) {
  const { info, seat, view } = useTable();
  if (!seat) return null;
  if (info.terms.lesson) return <Guide seat={seat} log={log} />;
  const opponent = info[opponentOf(seat)]?.person;
  const isAlone = !opponent || opponent.id === info[seat]?.person?.id;
  return isAlone && !view.result ? <Hint key={seat} /> : null;
}
