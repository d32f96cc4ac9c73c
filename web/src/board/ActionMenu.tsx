import * as Popover from "@radix-ui/react-popover";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Choice } from "../api/generated";
import { useCatalog } from "../cards/catalog";
import { Icon } from "../cards/Icon";
import { useMedia } from "../site/useMedia";
import { ChoiceButton } from "./ChoiceButton";
import { kindOf } from "./choices";
import { hostName } from "./names";
import { OrderBox } from "./Orders";
import { useTable } from "./table";

interface Props {
  title: string;
  choices: Choice[];
  /** A button that closes the menu. */
  extra?: ReactNode;
  /** What is on offer whoever's move it is. */
  always?: ReactNode;
  /** The card's text, if this is a card that can be read. */
  reading?: ReactNode;
  children: ReactElement;
}

/** On a phone, where a menu is a sheet that may leave little else to touch. */
export function CloseMenu() {
  return (
    <Popover.Close className="close-menu" aria-label="Close">
      <Icon name="close" />
    </Popover.Close>
  );
}

/** Clicking a card or a server never plays it: it opens this. */
export function ActionMenu({ title, choices, extra, always, reading, children }: Props) {
  const { prompt, view, seat, sent } = useTable();
  const catalog = useCatalog();
  const canHover = useMedia("(hover: hover)");
  const [openFor, setOpenFor] = useState<number>();
  const number = prompt?.number ?? 0;

  function mayReplace(choice: Choice): boolean {
    const type = catalog.get(view.cards[choice.card ?? ""]?.id ?? "")?.card_type_id;
    return kindOf(choice) === "install" && (type === "ice" || type === "program");
  }

  return (
    <Popover.Root
      open={
        (openFor === number || (openFor === 0 && !!(always || reading))) &&
        !!(choices.length || extra || always || reading) &&
        !choices.some(({ id }) => sent.includes(id))
      }
      onOpenChange={(open) => setOpenFor(open ? number : undefined)}
    >
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu"
          aria-label={title}
          side="top"
          sideOffset={6}
          collisionPadding={8}
        >
          <h2>{title}</h2>
          {(!canHover || !(choices.length || always)) && reading}
          {choices.map((choice) => (
            <ChoiceButton
              key={choice.id}
              choice={choice}
              explained
              after={choice.host && ` ${hostName(view, catalog, choice.host)}`}
            />
          ))}
          {choices.some(mayReplace) && (
            <OrderBox flag="trash_first" className="hint">
              Let me trash {seat === "corp" ? "ice" : "programs"} first
            </OrderBox>
          )}
          {always}
          {extra && <Popover.Close asChild>{extra}</Popover.Close>}
          <CloseMenu />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
