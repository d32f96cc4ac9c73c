import { useState } from "react";
import { useLocation } from "wouter";
import type { GameInfo } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { SIDE_NAME } from "../cards/catalog";
import { Act, Check, Field, Form, Select } from "../site/Form";
import { Modal } from "../site/Modal";

const OPPONENTS = { bot: "A bot", person: "A friend, by a link", self: "Myself" };

interface Props {
  id: string;
  at: number;
  onClose: () => void;
}

export function ForkDialog({ id, at, side, onClose }: Props & { side: string }) {
  const { enrol } = useSession();
  const [, navigate] = useLocation();
  async function fork(values: object) {
    await enrol();
    const game = await request<GameInfo>("POST", `/replays/${id}/fork`, { step: at, ...values });
    navigate(`/games/${game.id}`);
  }
  return (
    <Modal title="Play from here" onClose={onClose}>
      <Form submit="Play" onSubmit={fork}>
        <div className="pairs">
          <Select label="As" name="side" options={SIDE_NAME} defaultValue={side} />
          <Select label="Against" name="opponent" options={OPPONENTS} />
        </div>
        <p className="hint">
          The position is exactly this one, down to the order of the decks. The game doesn’t count
          in your wins and losses.
        </p>
      </Form>
    </Modal>
  );
}

/** At a game's own address a link has yet to be made. Any other address is one already. */
export function ShareDialog({
  id,
  at,
  watcher,
  isOwn,
  onClose,
}: Props & { watcher: string; isOwn: boolean }) {
  const [shared, setShared] = useState(isOwn ? undefined : id);
  const [withdrawn, setWithdrawn] = useState(false);
  const [here, setHere] = useState(at > 0);
  const query = `?as=${watcher}${here ? `&at=${at}` : ""}`;
  const share = async () =>
    setShared((await request<{ id: string }>("POST", `/games/${id}/share`)).id);
  async function withdraw() {
    await request("DELETE", `/games/${id}/share`);
    setShared(undefined);
    setWithdrawn(true);
  }
  return (
    <Modal title="Share this replay" onClose={onClose}>
      <p>Anyone with the link can see all of the game, with both hands and both decks.</p>
      {shared && (
        <>
          <Field
            label="Link"
            readOnly
            value={`${location.origin}/replays/${shared}${query}`}
            onFocus={(event) => event.target.select()}
          />
          <Check label="Open at this moment" checked={here} onChange={() => setHere(!here)} />
        </>
      )}
      {isOwn && (
        <div className="buttons">
          {!shared && (
            <Act tone="primary" onClick={share}>
              Get a link
            </Act>
          )}
          <Act onClick={withdraw}>Withdraw any link</Act>
          <p role="status">{withdrawn && !shared && "It is private again."}</p>
        </div>
      )}
    </Modal>
  );
}
