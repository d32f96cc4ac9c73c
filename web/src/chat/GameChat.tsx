import type { GameInfo } from "../api/generated";
import { ChatForm } from "./ChatForm";

export function GameChatForm({ info }: { info: GameInfo }) {
  const isAside =
    (info.you === "open" && info.status === "live") ||
    (info.muted && info.you !== "corp" && info.you !== "runner");
  const hint = isAside ? "Only spectators will see this…" : undefined;
  return <ChatForm path={`/games/${info.id}/chat`} hint={hint} />;
}
