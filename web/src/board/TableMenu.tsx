import * as Popover from "@radix-ui/react-popover";
import { useState } from "react";
import { Icon } from "../cards/Icon";
import { InviteLink } from "../lobby/InviteLink";
import { KINDS } from "../lobby/kinds";
import { OrderBox, StopsDialog } from "./Orders";
import { useTable } from "./table";

function Concede() {
  const { send } = useTable();
  const [sure, setSure] = useState(false);
  return (
    <div className="buttons">
      <button type="button" className="button" onClick={() => setSure(!sure)}>
        {sure ? "Keep playing" : "Concede…"}
      </button>
      {sure && (
        <Popover.Close className="button danger" onClick={() => send({ type: "concede" })}>
          Concede the game
        </Popover.Close>
      )}
    </div>
  );
}

export function TableMenu() {
  const { view, info, seat } = useTable();
  const [editing, setEditing] = useState(false);
  return (
    <header className="table-menu">
      <a className="wordmark" href="/">
        Rezzed
      </a>
      <span className="watching" title={KINDS[info.kind].means}>
        {KINDS[info.kind].name}
      </span>
      {info.spectators > 0 && (
        <span className="watching">
          <Icon name="eye" /> {info.spectators} watching
        </span>
      )}
      <Popover.Root>
        <Popover.Trigger className="button">
          <Icon name="menu" label="Menu" />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="menu settings" aria-label="Menu" align="end" sideOffset={6}>
            <h2>Anyone with this link can watch</h2>
            <InviteLink />
            {seat && !view.result && (
              <>
                <OrderBox flag="ask_payment">Ask which credits to spend</OrderBox>
                <OrderBox flag="full_control">
                  Full control
                  <small>
                    Also ask me the order of triggers, how to pay, what to break, and whether to
                    trash cards as I install.
                  </small>
                </OrderBox>
                <Popover.Close className="button" onClick={() => setEditing(true)}>
                  Stops…
                </Popover.Close>
                <Concede />
              </>
            )}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {editing && seat && <StopsDialog seat={seat} onClose={() => setEditing(false)} />}
    </header>
  );
}
