import { useState } from "react";
import type { GameInfo } from "../api/generated";
import { request } from "../api/http";
import { useSession } from "../api/session";
import { SIDE_NAME } from "../cards/catalog";
import { Act, Field, Form } from "../site/Form";
import { TermsLine } from "./GameRow";
import { GuestName } from "./GuestName";
import { Seats } from "./Seats";
import { freeSide, titleOf } from "./terms";

/** A game from outside: take its free seat, or give the password to watch. */
export function Door({ info, onEnter }: { info: GameInfo; onEnter?: () => unknown }) {
  const { me, enrol } = useSession();
  const [password, setPassword] = useState("");
  const isInvited = !!info.kept_for && info.kept_for === me?.person.id;
  const side = info.kept_for && !isInvited ? undefined : freeSide(info);
  const needsPassword = !!info.locked && !info.you && !isInvited;
  const canAskToWatch = needsPassword && info.terms.spectators !== "none";

  async function enter(way: "join" | "watch", name?: string) {
    await enrol(name);
    await request("POST", `/games/${info.id}/${way}`, { password });
    await onEnter?.();
  }
  return (
    <section className="sheet">
      <h1>
        <bdi>{titleOf(info)}</bdi>
      </h1>
      <TermsLine info={info} />
      <Seats info={info} />
      {side || canAskToWatch ? (
        <Form
          submit={side ? `Take the ${SIDE_NAME[side]}’s seat` : "Watch"}
          onSubmit={({ name }) => enter(side ? "join" : "watch", name)}
          beside={side && canAskToWatch && <Act onClick={() => enter("watch")}>Just watch</Act>}
        >
          <GuestName />
          {needsPassword && (
            <Field
              label="The game’s password"
              autoComplete="off"
              value={password}
              onChange={(event) => setPassword(event.target.value)}
            />
          )}
        </Form>
      ) : (
        !info.you && <p>You can’t watch this game. If you are one of its players, log in.</p>
      )}
      {info.you && <p className="hint">To watch, stay on this page.</p>}
    </section>
  );
}
