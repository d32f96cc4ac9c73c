import { useLocation } from "wouter";
import type { GameInfo, NewGame } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { Form } from "../site/Form";
import { Modal } from "../site/Modal";
import { DeckSelect, selected } from "./DeckSelect";
import { GuestName } from "./GuestName";

export function BothSides({ onClose }: { onClose: () => void }) {
  const { enrol } = useSession();
  const [, navigate] = useLocation();

  async function start({ name, corp, runner }: Record<string, string | undefined>) {
    await enrol(name);
    const game: NewGame = {
      side: "corp",
      opponent: "self",
      listed: false,
      deck: selected(corp),
      opponent_deck: selected(runner),
    };
    navigate(`/games/${(await request<GameInfo>("POST", "/games", game)).id}`);
    onClose();
  }
  return (
    <Modal title="Play both sides" onClose={onClose}>
      <Form submit="Start" onSubmit={start}>
        <p>To test two decks. The board turns to whichever side has a decision.</p>
        <GuestName />
        <div className="pairs">
          <DeckSelect label="Corp deck" name="corp" side="corp" format="casual" />
          <DeckSelect label="Runner deck" name="runner" side="runner" format="casual" />
        </div>
      </Form>
    </Modal>
  );
}
