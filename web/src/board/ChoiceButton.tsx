import { type ReactNode, useState } from "react";
import type { Choice } from "../api/generated";
import { plainText, RichText } from "../cards/RichText";
import { useTable } from "./table";

interface Props {
  choice: Choice;
  className?: string;
  /** Show a refusal's reason under the label, not only on hover. */
  explained?: boolean;
  /** Shown in place of the label, which is then on hover. */
  short?: string;
  before?: ReactNode;
  after?: ReactNode;
}

export function ChoiceButton({ choice, className = "", explained, short, before, after }: Props) {
  const { answer, aim } = useTable();
  const [warned, setWarned] = useState(false);
  const note = choice.refusal ?? (choice.idle ? "It would do nothing now." : undefined);
  return (
    <button
      type="button"
      className={`button choice ${className} ${choice.idle ? "idle" : ""}`}
      data-choice={choice.id}
      aria-disabled={!!choice.refusal}
      title={plainText((short ? choice.label : !explained && note) || "") || undefined}
      onPointerEnter={() => aim(choice.server ?? undefined)}
      onPointerLeave={() => aim(undefined)}
      onBlur={() => setWarned(false)}
      onClick={(click) => {
        if (choice.refusal) return;
        const needsWarning = choice.idle && !explained && !warned;
        setWarned(!!needsWarning);
        if (!needsWarning) answer([choice.id], click);
      }}
    >
      <span className="label">
        {before}
        {short ? <b>{short}</b> : <RichText text={choice.label ?? ""} />}
        {after}
        {warned && " anyway? It would do nothing."}
        {explained && note && (
          <small>
            <RichText text={note} />
          </small>
        )}
      </span>
      {choice.cost && (
        <span className="price">
          <RichText text={choice.cost} />
        </span>
      )}
    </button>
  );
}
