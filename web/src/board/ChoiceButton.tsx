import { type ReactNode, useState } from "react";
import type { Choice } from "../api/generated";
import { plainText, RichText } from "../cards/RichText";
import { isLegal, spendsAClick } from "./choices";
import { useTable } from "./table";

interface Props {
  choice: Choice;
  className?: string;
  /** Show a refusal's reason under the label, without its being pressed. */
  explained?: boolean;
  /** Shown in place of the label, which is then on hover. */
  short?: string;
  /** Space presses it, unless it has a cost. */
  usual?: boolean;
  before?: ReactNode;
  after?: ReactNode;
}

export function ChoiceButton(props: Props) {
  const { choice, className = "", explained, short, usual, before, after } = props;
  const { answer, aim, sent } = useTable();
  const [wasPressed, setPressed] = useState(false);
  const note = choice.refusal ?? (choice.idle ? "It would do nothing now." : undefined);
  const marks = [className, choice.idle && "idle", sent.includes(choice.id) && "sent"];
  return (
    <button
      type="button"
      className={["button choice", ...marks].filter(Boolean).join(" ")}
      data-choice={choice.id}
      data-default={(usual && isLegal(choice) && !choice.cost) || undefined}
      data-spends={spendsAClick(choice) || undefined}
      aria-disabled={!!choice.refusal}
      title={plainText((short ? choice.label : !explained && note) || "") || undefined}
      onPointerEnter={() => aim(choice.server ?? undefined)}
      onPointerLeave={() => aim(undefined)}
      onBlur={() => setPressed(false)}
      onClick={({ currentTarget }) => {
        const needsWarning = choice.idle && !explained && !wasPressed;
        const isHeldBack = !!choice.refusal || !!needsWarning;
        setPressed(isHeldBack);
        if (isHeldBack)
          currentTarget.focus(); // Only then will it hear of being left.
        else answer([choice.id]);
      }}
    >
      <span className="label">
        {before}
        {short ? <b>{short}</b> : <RichText text={choice.label ?? ""} />}
        {after}
        {wasPressed && !choice.refusal && " anyway? It would do nothing."}
        {(explained || (wasPressed && choice.refusal)) && note && (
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
