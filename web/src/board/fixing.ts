import { useEffect, useState } from "react";
import type { CommandInfo } from "../api/generated";
import { useGet } from "../api/http";
import type { Game } from "../api/useGame";

export interface Fixing {
  commands: CommandInfo[];
  /** A command that waits for its cards. */
  pending?: { text: string; wanted: number; cards: string[] };
  /** Returns whether it was taken. */
  run: (line: string) => boolean;
  pick: (handle: string) => void;
  cancel: () => void;
  menuOpen: boolean;
  setMenuOpen: (open: boolean) => void;
}

export function nameOf(line: string): string {
  return line.trim().slice(1).split(/\s/)[0]?.toLowerCase() ?? "";
}

export function useFixing(send: Game["send"], isSeated: boolean): Fixing {
  const path = isSeated ? "/commands" : undefined;
  const commands = useGet<CommandInfo[]>(path, { revalidateOnFocus: false }).data ?? [];
  const [pending, setPending] = useState<Fixing["pending"]>();
  const [menuOpen, setMenuOpen] = useState(false);
  const cancel = () => setPending(undefined);

  useEffect(() => {
    if (!pending) return;
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && setPending(undefined);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [pending]);

  function run(text: string): boolean {
    const name = nameOf(text);
    const wanted = commands.find((each) => each.name === name)?.picks;
    setPending(wanted ? { text, wanted, cards: [] } : undefined);
    setMenuOpen(name === "help");
    return !!wanted || name === "help" || send({ type: "command", text });
  }
  function pick(handle: string) {
    if (!pending) return;
    const cards = [...pending.cards, handle];
    if (cards.length < pending.wanted) setPending({ ...pending, cards });
    else if (send({ type: "command", text: pending.text, cards })) cancel();
  }
  return { commands, pending, run, pick, cancel, menuOpen, setMenuOpen };
}
