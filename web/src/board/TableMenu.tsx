import * as Popover from "@radix-ui/react-popover";
import { useState } from "react";
import { Icon } from "../cards/Icon";
import { InviteLink } from "../lobby/InviteLink";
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
  const { view, info, seat, send } = useTable();
  return (
    <header className="table-menu">
      <a className="wordmark" href="/">
        Rezzed
      </a>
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
                <label className="check">
                  <input
                    type="checkbox"
                    checked={!!view.orders?.full_control}
                    onChange={(event) =>
                      send({ type: "order", full_control: event.target.checked })
                    }
                  />
                  <span>
                    Full control
                    <small>
                      Also ask me the order of triggers, how to pay, what to break, and whether to
                      trash cards as I install.
                    </small>
                  </span>
                </label>
                <Concede />
              </>
            )}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </header>
  );
}
