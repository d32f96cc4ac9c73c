import { useLocation } from "wouter";
import type { GameInfo, MyGames } from "../api/generated";
import { request, useGet } from "../api/http";
import { useSession } from "../api/session";
import { SIDE_NAME } from "../cards/catalog";
import { GuestName } from "../lobby/GuestName";
import { SidePicker } from "../lobby/SidePicker";
import { Check, Form } from "../site/Form";
import { Modal } from "../site/Modal";
import { useRememberedChoice } from "../site/useRemembered";

export function Learn({ onClose }: { onClose: () => void }) {
  const { me, enrol } = useSession();
  const [, navigate] = useLocation();
  const [side, setSide] = useRememberedChoice("side", SIDE_NAME);
  const mine = useGet<MyGames>(me ? "/me/games" : undefined);
  const begun = mine.data?.unfinished.find((game) => game.terms.lesson && game.you === side);

  async function start({ name, afresh }: Record<string, string | undefined>) {
    await enrol(name);
    const game = begun && !afresh ? begun : await request<GameInfo>("POST", "/lessons", { side });
    navigate(`/games/${game.id}`);
    onClose();
  }
  return (
    <Modal title="Learn to play" onClose={onClose}>
      <Form submit={begun ? "Resume" : "Start"} onSubmit={start}>
        <p>
          A short game against a gentle bot, which explains each thing as it comes up. There is one
          for each side, of about ten minutes.
        </p>
        <GuestName />
        <SidePicker side={side} onPick={setSide} />
        {begun && (
          <Check name="afresh" label={`Start over, and leave the game on turn ${begun.turn}`} />
        )}
      </Form>
    </Modal>
  );
}
