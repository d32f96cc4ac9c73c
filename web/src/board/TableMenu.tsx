import * as Popover from "@radix-ui/react-popover";
import { useState } from "react";
import { Link } from "wouter";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Icon } from "../cards/Icon";
import { TermsLine } from "../lobby/GameRow";
import { InviteLink } from "../lobby/InviteLink";
import { delayOf, KIND_MEANS, KINDS, titleOf } from "../lobby/terms";
import { Act } from "../site/Form";
import { Volume } from "../sound/Sounds";
import { CloseMenu } from "./ActionMenu";
import { Rematch } from "./GameOver";
import { NudgeSettings } from "./Nudges";
import { ForgetHabits, OrderBox, StopsDialog } from "./Orders";
import { useTable } from "./table";
import { useShape } from "./useShape";

/** Not its first button, which a stray key would then press. */
function focusItself(event: Event) {
  event.preventDefault();
  document.querySelector<HTMLElement>(".menu.settings")?.focus();
}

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

export function TableMenu({ showKeys }: { showKeys: () => void }) {
  const { view, info, seat, fixing } = useTable();
  const { me } = useSession();
  const shape = useShape();
  const hasGallery = info.terms.spectators !== "none";
  const [editing, setEditing] = useState(false);
  return (
    <header className="table-menu">
      <Link className="wordmark" href="/">
        Rezzed
      </Link>
      <span className="watching">
        <span title={KIND_MEANS[view.kind ?? "casual"]}>{KINDS[view.kind ?? "casual"]}</span>
        {!!info.watching && (
          <span>
            <Icon name="eye" /> {info.watching} watching
          </span>
        )}
        {info.you === "open" && !!info.terms.delay_seconds && (
          <span>{delayOf(info.terms.delay_seconds)} late</span>
        )}
      </span>
      <Popover.Root>
        <Popover.Trigger className="button">
          <Icon name="menu" label="Menu" />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            onOpenAutoFocus={focusItself}
            className="menu settings"
            aria-label="Menu"
            align="end"
            sideOffset={6}
          >
            <h2>
              <bdi>{titleOf(info)}</bdi>
            </h2>
            <TermsLine info={info} />
            {seat && !view.result && (
              <div className="buttons">
                <Popover.Close className="button" onClick={() => fixing.run("/undo")}>
                  Undo
                </Popover.Close>
                <Popover.Close className="button" onClick={() => fixing.run("/undo-click")}>
                  Undo my last action
                </Popover.Close>
              </div>
            )}
            <div className="buttons">
              <Link className="button" href="/">
                Lobby
              </Link>
              <a className="button" href="/guide" target="_blank" rel="noreferrer">
                Guide
              </a>
              <Popover.Close className="button for-mouse" onClick={showKeys}>
                Keys
              </Popover.Close>
              <a
                className="button"
                href={`/games/${info.id}/overlay`}
                target="_blank"
                rel="noreferrer"
              >
                Stream overlay
              </a>
            </div>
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
                {seat === "corp" && shape !== "desk" && (
                  <OrderBox flag="no_action">Always ‘No further action’ on rezzed ice</OrderBox>
                )}
                <OrderBox flag="ask_payment">Ask which credits to spend</OrderBox>
                <OrderBox flag="full_control">
                  Full control
                  <small>
                    Also ask me the order of triggers, how to pay, what to break, and whether to
                    trash cards as I install.
                  </small>
                </OrderBox>
                <ForgetHabits />
                <div className="buttons">
                  <Popover.Close className="button" onClick={() => setEditing(true)}>
                    Stops…
                  </Popover.Close>
                  <Popover.Close className="button" onClick={() => fixing.setMenuOpen(true)}>
                    Fix the game…
                  </Popover.Close>
                </div>
                <Concede />
                <NudgeSettings />
              </>
            )}
            <Volume />
            <CloseMenu />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {editing && seat && <StopsDialog seat={seat} onClose={() => setEditing(false)} />}
    </header>
  );
}
