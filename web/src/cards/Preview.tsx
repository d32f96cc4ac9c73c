import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { CardView } from "../api/generated";
import { CardFace, Counters } from "./CardFace";
import { useCatalog } from "./catalog";
import { Icon } from "./Icon";

interface Shown {
  id: string;
  state?: CardView;
  anchor: HTMLElement;
}

const ShowContext = createContext<(shown?: Shown) => void>(() => {});
const HOVER_MS = 180;
const HOLD_MS = 400;

/** Handlers that show a card large while an element is hovered or held. */
export function usePreview(id: string | null | undefined, state?: CardView) {
  const show = use(ShowContext);
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function hide() {
    clearTimeout(timer.current);
    show(undefined);
  }
  if (!id) return {};
  return {
    onPointerEnter({ currentTarget: anchor, pointerType }: React.PointerEvent<HTMLElement>) {
      const delay = pointerType === "mouse" ? HOVER_MS : HOLD_MS;
      timer.current = window.setTimeout(() => show({ id, state, anchor }), delay);
    },
    onPointerLeave: hide,
    onClickCapture: hide,
  };
}

function placeBeside(anchor: HTMLElement, preview: HTMLElement) {
  const gap = 0.6 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { width, height } = preview.getBoundingClientRect();
  const box = anchor.getBoundingClientRect();
  const fitsRight = box.right + gap + width < innerWidth;
  const middle = box.top + box.height / 2 - height / 2;
  preview.style.left = `${Math.max(gap, fitsRight ? box.right + gap : box.left - gap - width)}px`;
  preview.style.top = `${Math.max(gap, Math.min(middle, innerHeight - height - gap))}px`;
}

function Large({ shown, hide }: { shown: Shown; hide: () => void }) {
  const card = useCatalog().get(shown.id);
  // A card that leaves the board gets no pointer event to say so.
  useEffect(() => {
    const watch = setInterval(() => shown.anchor.isConnected || hide(), 200);
    return () => clearInterval(watch);
  }, [shown, hide]);
  // It is as tall as its text needs, so it can be placed only once it is laid out.
  const preview = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (preview.current) placeBeside(shown.anchor, preview.current);
  }, [shown]);
  if (!card) return null;

  const note = shown.state?.side === "runner" ? "Facedown: none of this applies" : "Facedown";
  return (
    <div className="preview" ref={preview} role="tooltip">
      <CardFace card={card} state={shown.state} size="large" />
      <Counters counters={shown.state?.counters} />
      {shown.state?.facedown && <span className="facedown-note">{note}</span>}
    </div>
  );
}

export function PreviewProvider({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<Shown>();
  return (
    <ShowContext value={setShown}>
      {children}
      {shown && <Large shown={shown} hide={() => setShown(undefined)} />}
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
