import * as Dialog from "@radix-ui/react-dialog";
import { createContext, type ReactNode, useState } from "react";

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function Modal({ title, onClose, children }: Props) {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="backdrop" />
        <Dialog.Content
          className="sheet modal"
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()} // It may hold typed text.
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {children}
          <Dialog.Close className="button close">Close</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Shows a dialog that must outlast what opened it: a chat line or a game's row can vanish. */
export const DialogContext = createContext<(dialog: ReactNode) => void>(() => {});

export function DialogProvider({ children }: { children: ReactNode }) {
  const [dialog, show] = useState<ReactNode>();
  return (
    <DialogContext value={show}>
      {children}
      {dialog}
    </DialogContext>
  );
}
