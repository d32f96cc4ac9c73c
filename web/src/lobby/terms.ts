import type { Format, GameInfo, Kind, Side, Spectators } from "../api/generated";
import { counted } from "../cards/catalog";

export const KINDS: Record<Kind, string> = { casual: "Casual", strict: "Strict", sealed: "Sealed" };

export const KIND_MEANS: Record<Kind, string> = {
  casual: "Most corrections apply at once.",
  strict: "Corrections need the opponent’s agreement.",
  sealed: "Strict, and the Corp’s stops take a fixed time.",
};

export const FORMATS: Record<Format, string> = {
  casual: "Any cards",
  standard: "Standard",
  startup: "Startup",
  eternal: "Eternal",
  system_gateway: "System Gateway",
  snapshot: "Snapshot",
};

export const SPECTATORS: Record<Spectators, string> = {
  allowed: "May watch",
  open_hands: "May watch, and see both hands",
  none: "None",
};

export function delayOf(seconds: number): string {
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}

export const SIDES = ["corp", "runner"] as const;

export function seatOf(info: GameInfo): Side | undefined {
  return SIDES.find((side) => side === info.you);
}

export function freeSide(info: GameInfo): Side | undefined {
  return info.status === "waiting" ? SIDES.find((side) => !info[side]) : undefined;
}

export function titleOf(info: GameInfo): string {
  if (info.terms.lesson) return "Learning to play";
  const host = SIDES.map((side) => info[side]).find((seat) => seat?.host)?.person;
  // The marks keep a right-to-left name from carrying off the words after it.
  return info.terms.title || (host ? `\u200e\u2068${host.name}\u2069’s game` : "A game");
}
