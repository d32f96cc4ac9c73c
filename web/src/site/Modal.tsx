import * as Dialog from "@radix-ui/react-dialog";
import { createContext, type ReactNode, useState } from "react";

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** It is open for as long as it is drawn, and then gives the focus back. */
export function OpenDialog({
  onClose,
  ...content
}: Dialog.DialogContentProps & Pick<Props, "onClose">) {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="backdrop" />
        <Dialog.Content
          {...content}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        />
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function Modal({ title, onClose, children }: Props) {
  return (
    <OpenDialog
      className="sheet modal"
      aria-describedby={undefined}
      onInteractOutside={(event) => event.preventDefault()} // It may hold typed text.
      onClose={onClose}
    >
      <Dialog.Title>{title}</Dialog.Title>
      {children}
      <Dialog.Close className="button close">Close</Dialog.Close>
    </OpenDialog>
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
