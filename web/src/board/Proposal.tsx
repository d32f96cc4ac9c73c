import { RichText } from "../cards/RichText";
import { useTable } from "./table";

export function Proposal() {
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
    <section className="proposal" aria-label="Correction" aria-live="polite">
      <p>
        <RichText text={text} />
      </p>
      {seat === by && reply("Withdraw", false)}
      {seat && seat !== by && reply("Decline", false)}
      {seat && seat !== by && reply("Agree", true)}
    </section>
  );
}
