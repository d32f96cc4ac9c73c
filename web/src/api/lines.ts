import type { LogLine } from "./generated";

const NAMES: Record<string, string> = { corp: "Corp", runner: "Runner" };

/** An update's short form of a log line, as a sync would have it. */
export function lineOf([words, side, cause, tone]: (string | null)[]): LogLine {
  const subject = side && words?.startsWith(" ") ? NAMES[side] : "";
  const parts = `${subject}${words}`
    .split(/\{([^{}]+)\}/)
    .map((piece, at) =>
      at % 2
        ? { card: piece.replace("?", ""), secret: piece.endsWith("?") }
        : piece.replaceAll("{}", "{"),
    )
    .filter(Boolean);
  return { parts, side, tone, [cause?.includes(".") ? "rule" : "source"]: cause } as LogLine;
}
