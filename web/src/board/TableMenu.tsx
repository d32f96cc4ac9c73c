import * as Popover from "@radix-ui/react-popover";
import { useState } from "react";
import { Link } from "wouter";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Icon } from "../cards/Icon";
import { TermsLine } from "../lobby/GameRow";
import { InviteLink } from "../lobby/InviteLink";
import { KIND_MEANS, KINDS, titleOf } from "../lobby/terms";
import { Act } from "../site/Form";
import { Rematch } from "./GameOver";
import { NudgeSettings } from "./Nudges";
import { ForgetHabits, OrderBox, StopsDialog } from "./Orders";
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
  const { view, info, seat, fixing } = useTable();
  const { me } = useSession();
  const hasGallery = info.terms.spectators !== "none";
  const [editing, setEditing] = useState(false);
  return (
    <header className="table-menu">
      <Link className="wordmark" href="/">
        Rezzed
      </Link>
      <span className="watching" title={KIND_MEANS[view.kind ?? "casual"]}>
        {KINDS[view.kind ?? "casual"]}
      </span>
      {!!info.watching && (
        <span className="watching">
          <Icon name="eye" /> {info.watching} watching
        </span>
      )}
      <Popover.Root>
        <Popover.Trigger className="button">
          <Icon name="menu" label="Menu" />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="menu settings" aria-label="Menu" align="end" sideOffset={6}>
            <h2>
              <bdi>{titleOf(info)}</bdi>
            </h2>
            <TermsLine info={info} />
            {hasGallery && <InviteLink />}
            {seat && hasGallery && (
              <Act onClick={() => request("PUT", `/games/${info.id}/mute`, { on: !info.muted })}>
                {info.muted ? "Unmute spectators" : "Mute spectators"}
              </Act>
            )}
            {(!me || me.person.guest) && (
              <div className="buttons">
                <Link className="button" href={`/login?next=/games/${info.id}`}>
                  Log in
                </Link>
                <Link className="button" href={`/register?next=/games/${info.id}`}>
                  Register
                </Link>
              </div>
            )}
            {seat && view.result && <Rematch />}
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
                <ForgetHabits />
                <Popover.Close className="button" onClick={() => setEditing(true)}>
                  Stops…
                </Popover.Close>
                <Popover.Close className="button" onClick={() => fixing.setMenuOpen(true)}>
                  Fix the game…
                </Popover.Close>
                <Concede />
                <NudgeSettings />
              </>
            )}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {editing && seat && <StopsDialog seat={seat} onClose={() => setEditing(false)} />}
    </header>
  );
}
