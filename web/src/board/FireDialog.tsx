import * as Dialog from "@radix-ui/react-dialog";
import { useState } from "react";
import type { Choice, EncounterView, Prompt } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { RichText } from "../cards/RichText";
import { heading, isSameMarking } from "./marking";
import { useTable } from "./table";

interface Props {
  prompt: Prompt;
  pass: Choice;
  encounter: EncounterView;
}

function Marking({ prompt, pass, encounter }: Props) {
  const { view, answer, send } = useTable();
  const title = useCatalog().get(view.cards[encounter.ice]?.id ?? "")?.title ?? "This ice";
  const lines = encounter.subroutines;
  const broken = lines.filter((line) => line.status === "broken").map((line) => line.id);
  const [marked, setMarked] = useState(broken);
  const isCorrection = !isSameMarking(broken, marked);
  const agreement = view.kind ? "The Corp must agree to it." : "The log will say so.";
  return (
    <>
      <Dialog.Title>{heading(title, lines.length, broken, marked)}</Dialog.Title>
      <Dialog.Description className="hint">
        {isCorrection
          ? `This isn’t what you broke, so it is a correction. ${agreement}`
          : "The unbroken ones will fire, in order. Click a line to mark it differently."}
      </Dialog.Description>
      {lines.map(({ id, text, status }) => {
        const isMarked = marked.includes(id);
        const isSettled = status === "resolved" || status === "skipped";
        return (
          <button
            key={id}
            type="button"
            className={`subroutine ${isSettled ? status : isMarked ? "broken" : "due"}`}
            aria-pressed={isMarked}
            disabled={isSettled}
            onClick={() => setMarked(isMarked ? marked.filter((x) => x !== id) : [...marked, id])}
          >
            <Icon name="subroutine" />
            <span>
              <RichText text={text} />
            </span>
            <em>{isSettled ? status : isMarked ? "Broken" : "Unbroken"}</em>
          </button>
        );
      })}
      <div className="buttons">
        <Dialog.Close className="button">Go back</Dialog.Close>
        <Dialog.Close
          className="button"
          title={`For an encounter settled by talking. ${agreement}`}
          onClick={() => send({ type: "skip", prompt: prompt.number })}
        >
          Continue with nothing fired
        </Dialog.Close>
        <Dialog.Close
          className="button primary"
          data-default
          onClick={() =>
            isCorrection
              ? send({ type: "mark", prompt: prompt.number, broken: marked })
              : answer([pass.id])
          }
        >
          Done marking broken/unbroken subs
        </Dialog.Close>
      </div>
    </>
  );
}

function focusTheDefault(event: Event) {
  event.preventDefault();
  document.querySelector<HTMLElement>(".marking [data-default]")?.focus();
}

/** It shows what will fire before anything does, so that a slip can be taken back. */
export function FireDialog(props: Props) {
  return (
    <Dialog.Root>
      <Dialog.Trigger className="button danger" data-choice={props.pass.id} data-default>
        {props.pass.label}
      </Dialog.Trigger>
      <Dialog.Portal>
        <div className="backdrop" />
        <Dialog.Content className="dialog marking" onOpenAutoFocus={focusTheDefault}>
          <Marking {...props} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
