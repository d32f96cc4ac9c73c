import { RichText } from "../cards/RichText";
import { useTable } from "./table";

function Proposal() {
  const { view, seat, send } = useTable();
  if (!view.proposal) return null;
  const { number, by, text } = view.proposal;
  const reply = (label: string, agreed: boolean) => (
    <button
      type="button"
      className={agreed ? "button primary" : "button"}
      onClick={() => send({ type: "reply", proposal: number, agreed })}
    >
      {label}
    </button>
  );
  return (
    <section className="banner proposal" aria-label="Correction" aria-live="polite">
      <p>
        <RichText text={text} />
      </p>
      {seat === by && reply("Withdraw", false)}
      {seat && seat !== by && reply("Decline", false)}
      {seat && seat !== by && reply("Agree", true)}
    </section>
  );
}

function Plan() {
  const { view, send } = useTable();
  if (!view.plan) return null;
  const { text, stopped } = view.plan;
  const again = view.run ? " Click the server to plan the rest." : "";
  return (
    <section className={`banner ${stopped ? "stopped" : ""}`} aria-label="Plan" aria-live="polite">
      <p>
        <b>{stopped ? "Plan stopped." : "Plan:"}</b>{" "}
        <RichText text={stopped ? text + again : text} />
      </p>
      {!stopped && (
        <button type="button" className="button" onClick={() => send({ type: "halt" })}>
          Stop the plan
        </button>
      )}
    </section>
  );
}

/** They float over the board's edge, so that nothing moves when one appears. */
export function Banners() {
  return (
    <div className="banners">
      <Proposal />
      <Plan />
    </div>
  );
}
