import type { GameInfo } from "../api/generated";
import { ChatForm, type Commands } from "./ChatForm";

export function GameChatForm({ info, commands }: { info: GameInfo; commands?: Commands }) {
  const isAside =
    (info.you === "open" && info.status === "live") ||
    (info.muted && info.you !== "corp" && info.you !== "runner");
  const hint = isAside
    ? "Only spectators will see this…"
    : commands && "Say something, or type / to fix…";
  return <ChatForm path={`/games/${info.id}/chat`} hint={hint} commands={commands} />;
}
