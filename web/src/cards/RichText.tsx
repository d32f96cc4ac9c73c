import { Children } from "react";
import { counted } from "./catalog";
import { Icon, isIcon } from "./Icon";

/** The game's own text, with [credit] and the like drawn as icons. Never people's text. */
export function RichText({ text }: { text: string }) {
  const pieces = text
    .replace(/Server (?=\d)/g, "Server\u00a0")
    .split(/(\d*\[\w+\])/)
    .map((piece) => {
      const [, amount, name = ""] = /^(\d*)\[(\w+)\]$/.exec(piece) ?? [];
      if (!isIcon(name)) return piece;
      return (
        <span className="symbol">
          {amount}
          <Icon name={name} label={name} />
        </span>
      );
    });
  return Children.toArray(pieces);
}

/** For where icons can't go: "3[credit]" becomes "3 credits". */
export function plainText(text: string): string {
  return text
    .replace(/(\d+)\[(credit|click)\]/g, (_, amount, noun) => counted(Number(amount), noun))
    .replace(/\[(\w+)\]/g, " $1");
}
