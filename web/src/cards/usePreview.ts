import { createContext, use, useEffect, useRef } from "react";
import type { CardView } from "../api/generated";

export interface Shown {
  id: string;
  state?: CardView;
  anchor: HTMLElement;
  /** A finger called it up, so it stays until the next touch. */
  stays?: boolean;
}

export const ShowContext = createContext<
  (change: (shown: Shown | undefined) => Shown | undefined) => void
>(() => {});
const HOVER_MS = 180;
const HOLD_MS = 450;
const CONTROLS = "a, button, label, [role=option]";

type Pointer = React.PointerEvent<HTMLElement>;

/** Handlers that show a card large: on hover or a hold, and on a tap that does nothing else. */
export function usePreview(id: string | null | undefined, state?: CardView) {
  const change = use(ShowContext);
  const timer = useRef<number>(undefined);
  const isTouched = useRef(false);
  useEffect(() => () => clearTimeout(timer.current), []);
  const shownAt = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const anchor = shownAt.current;
    if (anchor && id)
      change((shown) => (shown?.anchor === anchor ? { ...shown, id, state } : shown));
  }, [change, id, state]);
  if (!id) return {};

  function show(anchor: HTMLElement, stays: boolean) {
    shownAt.current = anchor;
    change(() => (id ? { id, state, anchor, stays } : undefined));
  }
  function leave() {
    clearTimeout(timer.current);
    change((shown) => (shown?.stays ? shown : undefined));
  }
  return {
    onPointerEnter({ currentTarget: anchor, pointerType }: Pointer) {
      const isTouch = pointerType !== "mouse";
      isTouched.current = isTouch;
      clearTimeout(timer.current);
      timer.current = window.setTimeout(() => show(anchor, isTouch), isTouch ? HOLD_MS : HOVER_MS);
    },
    onPointerLeave: leave,
    onPointerCancel: leave,
    onClickCapture({ currentTarget: anchor }: React.MouseEvent<HTMLElement>) {
      leave();
      if (isTouched.current && !anchor.closest(CONTROLS)) show(anchor, true);
    },
    onContextMenu: (event: React.MouseEvent) => isTouched.current && event.preventDefault(),
    onKeyUp({ key, currentTarget: anchor }: React.KeyboardEvent<HTMLElement>) {
      if (/^(Tab|Arrow.*|[hsr])$/.test(key)) show(anchor, false);
      else leave();
    },
    onBlur: leave,
  };
}
