import { useEffect, useState } from "react";
import type { About, ChatLine } from "../api/generated";
import { request, useGet } from "../api/http";
import { useLobby } from "../api/lobby";
import { Act } from "../site/Form";
import { useRemembered } from "../site/useRemembered";
import { ChatForm } from "./ChatForm";
import { Said } from "./Said";
import { Scroll } from "./Scroll";

const PAGE = 100;

function Channel({ name }: { name: string }) {
  const { talk, tell } = useLobby();
  const [hasMore, setHasMore] = useState(false);
  const lines = talk.chat.filter((line) => line.channel === name);
  const isOpen = talk.link === "open";

  useEffect(() => {
    if (!isOpen) return;
    request<ChatLine[]>("GET", `/chat/${name}`).then(
      (latest) => {
        tell({ type: "chat", lines: latest });
        setHasMore(latest.length === PAGE);
      },
      (problem: Error) => tell({ type: "error", message: problem.message }),
    );
  }, [name, isOpen, tell]);

  async function earlier() {
    const page = await request<ChatLine[]>("GET", `/chat/${name}?before=${lines[0]?.id ?? 0}`);
    tell({ type: "chat", lines: page });
    setHasMore(page.length === PAGE);
  }
  return (
    <Scroll label={`#${name}`}>
      {hasMore && <Act onClick={earlier}>Earlier lines</Act>}
      {lines.length === 0 && (
        <p className="vacant">
          Nothing has been said here yet. A card’s title shows the card: Sure Gamble, or [[sure
          gamble]].
        </p>
      )}
      <ol>
        {lines.map((line) => (
          <Said key={line.id} line={line} />
        ))}
      </ol>
    </Scroll>
  );
}

export function Channels() {
  const channels = useGet<About>("/site").data?.channels ?? [];
  const [remembered, choose] = useRemembered("channel");
  const current = channels.includes(remembered) ? remembered : channels[0];
  return (
    <section className="sheet conversation" aria-label="Public chat">
      <div className="channels">
        {channels.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === current}
            onClick={() => choose(name)}
          >
            #{name}
          </button>
        ))}
      </div>
      {current && <Channel key={current} name={current} />}
      {current && <ChatForm path={`/chat/${current}`} hint={`Say something in #${current}…`} />}
    </section>
  );
}
