import * as Popover from "@radix-ui/react-popover";
import { use, useState } from "react";
import { mutate } from "swr";
import { SanctionDialog } from "../admin/Sanctions";
import type { ChatLine, Person } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Act } from "./Form";
import { DialogContext } from "./Modal";
import { ReportDialog } from "./ReportDialog";

interface Props {
  person: Person;
  /** What they said, if that is where the name stands. */
  line?: ChatLine;
}

export function Badges({ person }: { person: Person }) {
  return (
    <>
      {person.admin && <span className="badge gold">admin</span>}
      {person.guest && <span className="badge">guest</span>}
    </>
  );
}

/** A name that opens what can be done about its owner. */
export function PersonName({ person, line, plain }: Props & { plain?: boolean }) {
  const { me, enrol } = useSession();
  const [open, setOpen] = useState(false);
  const show = use(DialogContext);
  const close = () => show(null);
  const isOther = person.id !== me?.person.id;

  async function block() {
    await enrol();
    await request("PUT", `/me/blocks/${person.id}`);
    mutate("/me/blocks");
    setOpen(false);
  }
  return (
    <>
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger className="person">
          <bdi>{person.name}</bdi>
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="menu about" aria-label="About this person" align="start">
            <h2>
              <bdi>{person.name}</bdi> <Badges person={person} />
            </h2>
            {person.pronouns && (
              <p className="hint">
                <bdi>{person.pronouns}</bdi>
              </p>
            )}
            {isOther && (
              <>
                <Act onClick={block}>Block</Act>
                <Popover.Close
                  className="button"
                  onClick={() => show(<ReportDialog person={person} line={line} onClose={close} />)}
                >
                  Report…
                </Popover.Close>
              </>
            )}
            {me?.person.admin && line && (
              <Act tone="danger" onClick={() => request("DELETE", `/admin/chat/${line.id}`)}>
                Delete this line
              </Act>
            )}
            {me?.person.admin && !person.admin && (
              <Popover.Close
                className="button danger"
                onClick={() => show(<SanctionDialog person={person} onClose={close} />)}
              >
                Mute or ban…
              </Popover.Close>
            )}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {!plain && <Badges person={person} />}
    </>
  );
}
