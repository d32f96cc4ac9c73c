import type { GameInfo } from "../api/generated";
import { api } from "../api/http";
import { opponentOf, SIDE_NAME } from "../cards/catalog";
import { InviteLink } from "./InviteLink";
import { KINDS } from "./kinds";
import { Page } from "./Page";
import { SeatForm } from "./SeatForm";

export function WaitingRoom({ info }: { info: GameInfo }) {
  const open = info.corp ? "runner" : "corp";
  if (info.you !== "spectator") {
    return (
      <Page title={`Waiting for a ${SIDE_NAME[open]}`}>
        <p>
          Send a friend this link. The game starts when they sit down, and anyone else who opens it
          can watch.
        </p>
        <InviteLink />
      </Page>
    );
  }
  return (
    <Page title={`Play as the ${SIDE_NAME[open]}`}>
      <p>
        <bdi>{info[opponentOf(open)]?.name}</bdi> is the {SIDE_NAME[opponentOf(open)]}. To watch
        instead, just stay on this page.
      </p>
      <p className="hint">
        The table is {info.kind}. {KINDS[info.kind].means}
      </p>
      <SeatForm
        side={open}
        buttons={{ join: "Take the seat" }}
        onSubmit={async (seat) => {
          await api.join(info.id, seat);
          location.reload(); // The socket must be opened again, as the seat's.
        }}
      />
    </Page>
  );
}
