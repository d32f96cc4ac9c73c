import { useLocation } from "wouter";
import type { GameInfo, Side } from "../api/generated";
import { request } from "../api/http";
import type { Talk } from "../api/talk";
import { opponentOf } from "../cards/catalog";
import { GameChatForm } from "../chat/GameChat";
import { Said } from "../chat/Said";
import { Scroll } from "../chat/Scroll";
import { Act } from "../site/Form";
import { Page } from "../site/Page";
import { DeckForm } from "./DeckForm";
import { Door } from "./Door";
import { TermsLine } from "./GameRow";
import { InviteLink } from "./InviteLink";
import { Seats } from "./Seats";
import { seatOf, titleOf } from "./terms";

function Seated({ info, side }: { info: GameInfo; side: Side }) {
  const [, navigate] = useLocation();
  const [path, mine, theirs] = [`/games/${info.id}`, info[side], info[opponentOf(side)]];
  const swap = mine?.wants_swap
    ? "Don’t swap after all"
    : theirs?.wants_swap
      ? "Agree to swap sides"
      : theirs?.person
        ? "Ask to swap sides"
        : "Swap sides";
  return (
    <>
      <section className="sheet">
        <header>
          <div>
            <h1>
              <bdi>{titleOf(info)}</bdi>
            </h1>
            <TermsLine info={info} />
          </div>
          <div className="buttons">
            <Act
              tone={theirs?.wants_swap ? "primary" : ""}
              onClick={() => request("PUT", `${path}/swap`, { on: !mine?.wants_swap })}
            >
              {swap}
            </Act>
            <Act
              onClick={() => request("DELETE", `${path}/seats/${side}`).then(() => navigate("/"))}
            >
              Leave
            </Act>
          </div>
        </header>
        <Seats info={info} />
        {!theirs && !info.kept_for && <InviteLink />}
      </section>
      <section className="sheet">
        {info.terms.forked ? (
          <p>The game goes on from its replay as soon as your friend sits down.</p>
        ) : mine?.ready ? (
          <div className="buttons">
            <p>
              You are ready with{" "}
              <strong>
                <bdi>{mine.deck}</bdi>
              </strong>
              . The game begins when your opponent is too.
            </p>
            <Act onClick={() => request("DELETE", `${path}/deck`)}>Change deck</Act>
          </div>
        ) : (
          <DeckForm key={side} game={info.id} side={side} format={info.terms.format ?? "casual"} />
        )}
      </section>
    </>
  );
}

export function WaitingRoom({ info, talk }: { info: GameInfo; talk: Talk }) {
  const side = seatOf(info);
  const hasCompany = side && info[opponentOf(side)]?.person;
  return (
    <Page title={hasCompany ? "Opponent found" : "Waiting room"} talk={talk} className="with-chat">
      <div className="stack">
        {side ? <Seated info={info} side={side} /> : <Door info={info} />}
      </div>
      <section className="sheet conversation" aria-label="This game’s chat">
        <h2>Chat</h2>
        <Scroll label="Chat so far">
          <ol>
            {talk.chat.map((line) => (
              <Said key={line.id} line={line} />
            ))}
          </ol>
        </Scroll>
        <GameChatForm info={info} />
      </section>
    </Page>
  );
}
