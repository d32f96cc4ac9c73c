import { type RefObject, useLayoutEffect, useRef } from "react";
import type { View } from "../api/generated";

const TIMING = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

interface Point {
  x: number;
  y: number;
}

function centre(element: Element): Point {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** Slides each card from where it last was. One not seen before comes from a hand or deck. */
export function useCardMotion(root: RefObject<HTMLElement | null>, view: View) {
  const last = useRef<{ view: View; places: Map<string, Point> }>(undefined);

  useLayoutEffect(() => {
    const board = root.current;
    if (!board) return;
    const elements = [...board.querySelectorAll<HTMLElement>("[data-moves]")];
    for (const element of elements) for (const each of element.getAnimations()) each.finish();
    const places = new Map(elements.map((each) => [each.dataset.moves ?? "", centre(each)]));
    const before = last.current;
    last.current = { view, places };
    if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    function origin(handle: string): Point | undefined {
      const side = view.cards[handle]?.side;
      if (!side || !before) return undefined;
      const leftHand = view[side].hand_count < before.view[side].hand_count;
      const isHeld = view[side].hand?.includes(handle);
      const zone = before.view.cards[handle] ? "discard" : leftHand && !isHeld ? "hand" : "deck";
      const pile = board?.querySelector(`[data-pile="${side}-${zone}"]`);
      return pile ? centre(pile) : undefined;
    }

    for (const element of elements) {
      const handle = element.dataset.moves ?? "";
      const [from, to] = [before.places.get(handle) ?? origin(handle), places.get(handle)];
      if (!from || !to || Math.hypot(from.x - to.x, from.y - to.y) < 4) continue;
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      // A scrolling row would clip a card on its way in, so a long move is made by a stand-in.
      if (Math.hypot(from.x - to.x, from.y - to.y) < element.offsetWidth * 1.5) {
        element.animate({ translate }, TIMING);
      } else {
        fly(board, element, translate);
      }
    }
  }, [root, view]);
}

function fly(board: HTMLElement, element: HTMLElement, translate: string[]) {
  const face = element.querySelector(".face");
  if (!face) return;
  const box = element.getBoundingClientRect();
  const standIn = document.createElement("div");
  standIn.className = "flying";
  standIn.inert = true;
  standIn.append(face.cloneNode(true));
  for (const side of ["left", "top", "width", "height"] as const)
    standIn.style[side] = `${box[side]}px`;
  board.append(standIn);
  element.animate({ opacity: [0, 0] }, TIMING);
  standIn.animate({ translate }, TIMING).onfinish = () => standIn.remove();
}
