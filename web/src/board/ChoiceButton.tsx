import type { ReactNode } from "react";
import type { Choice } from "../api/generated";
import { RichText } from "../cards/RichText";
import { useTable } from "./table";

interface Props {
  choice: Choice;
  className?: string;
  /** Show a refusal's reason under the label, not only on hover. */
  explained?: boolean;
  before?: ReactNode;
  after?: ReactNode;
  onPicked?: () => void;
}

export function ChoiceButton({
  choice,
  className = "",
  explained,
  before,
  after,
  onPicked,
}: Props) {
  const { answer, aim } = useTable();
  const note = choice.refusal ?? (choice.idle ? "It would do nothing now." : undefined);
  return (
    <button
      type="button"
      className={`button choice ${className} ${choice.idle ? "idle" : ""}`}
      data-choice={choice.id}
      aria-disabled={!!choice.refusal}
      title={explained ? undefined : note?.replace(/\[(\w+)\]/g, " $1")}
      onPointerEnter={() => aim(choice.server ?? undefined)}
      onPointerLeave={() => aim(undefined)}
      onClick={(click) => {
        if (choice.refusal) return;
        answer([choice.id], click);
        onPicked?.();
      }}
    >
      <span className="label">
        {before}
        <RichText text={choice.label ?? ""} />
        {after}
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
