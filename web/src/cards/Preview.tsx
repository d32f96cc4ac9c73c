import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { CardFace, Counters } from "./CardFace";
import { useCatalog } from "./catalog";
import { Icon } from "./Icon";
import { Reasons } from "./Reading";
import { ShowContext, type Shown, usePreview } from "./usePreview";

function placeBeside(anchor: HTMLElement, preview: HTMLElement) {
  const gap = 0.6 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { width, height } = preview.getBoundingClientRect();
  const box = anchor.getBoundingClientRect();
  const fits = (left: number) => left >= gap && left + width < innerWidth;
  const left = [box.right + gap, box.left - gap - width].find(fits) ?? (innerWidth - width) / 2;
  const middle = box.top + box.height / 2 - height / 2;
  preview.style.left = `${left}px`;
  preview.style.top = `${Math.max(gap, Math.min(middle, innerHeight - height - gap))}px`;
}

/** The touch that held the card, and the one that puts it away, must press nothing beneath. */
function untilTouched(hide: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isNewTouch = false;
  function onPointer(event: Event) {
    isNewTouch = true;
    event.stopPropagation();
  }
  function onEnd(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    if (isNewTouch) hide();
  }
  addEventListener("pointerdown", onPointer, options);
  addEventListener("click", onEnd, options);
  addEventListener("pointercancel", onEnd, options);
  return () => listening.abort();
}

function Large({ shown, hide }: { shown: Shown; hide: () => void }) {
  const card = useCatalog().get(shown.id);
  // A card that leaves the board gets no pointer event to say so.
  useEffect(() => {
    const watch = setInterval(() => shown.anchor.isConnected || hide(), 200);
    return () => clearInterval(watch);
  }, [shown, hide]);
  useEffect(() => (shown.stays ? untilTouched(hide) : undefined), [shown.stays, hide]);
  // It is as tall as its text needs, so it can be placed only once it is laid out.
  const preview = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (preview.current) placeBeside(shown.anchor, preview.current);
  }, [shown]);
  if (!card) return null;

  const note = shown.state?.side === "runner" ? "Facedown: none of this applies" : "Facedown";
  return (
    <div className={`preview ${shown.stays ? "stays" : ""}`} ref={preview} role="tooltip">
      <CardFace card={card} state={shown.state} size="large" />
      <Counters counters={shown.state?.counters} />
      {shown.state?.facedown && <span className="facedown-note">{note}</span>}
      <Reasons state={shown.state} />
    </div>
  );
}

export function PreviewProvider({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<Shown>();
  const hide = useCallback(() => setShown(undefined), []);
  return (
    <ShowContext value={setShown}>
      {children}
      {shown && <Large shown={shown} hide={hide} />}
    </ShowContext>
  );
}

interface NameProps {
  id: string;
  short?: boolean;
  /** In place of its title. */
  words?: string;
  /** The opponent can't read it here. */
  secret?: boolean;
}

export function CardName({ id, short, words, secret }: NameProps) {
  const card = useCatalog().get(id);
  const title = card?.title ?? id;
  return (
    <span className={`card-name faction-${card?.faction_id}`} {...usePreview(id)}>
      {words ?? (short ? title.split(": ")[0] : title)}
      {secret && <Icon name="hidden" label="hidden from your opponent" />}
    </span>
  );
}
