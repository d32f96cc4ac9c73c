import { useEffect, useRef } from "react";

const DOUBLE_CLICK_MS = 700;
const DOUBLE_TAP_MS = 300;
const NEAR_PX = 24;

interface Click {
  detail: number;
  timeStamp: number;
  clientX: number;
  clientY: number;
}

/** Whether it is the second half of a double click. Not every browser counts taps. */
export function isEcho(click: Click, first: Click, isTouch: boolean): boolean {
  const since = click.timeStamp - first.timeStamp;
  const moved = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  if (click.detail === 0) return false; // A key did it.
  return isTouch
    ? since < DOUBLE_TAP_MS && moved < NEAR_PX
    : since < DOUBLE_CLICK_MS && click.detail % 2 === 0;
}

/** Once the function returned is called, the click under way can't be followed by an echo. */
export function useNoEcho(): () => void {
  const clicks = useRef<{ latest?: MouseEvent; acted?: MouseEvent }>({});
  useEffect(() => {
    let isTouch = false;
    const onPointer = ({ pointerType }: PointerEvent) => {
      isTouch = pointerType === "touch";
    };
    function onClick(click: MouseEvent) {
      const { acted } = clicks.current;
      clicks.current = { latest: click };
      if (!acted || !isEcho(click, acted, isTouch)) return;
      click.preventDefault();
      click.stopPropagation();
    }
    addEventListener("pointerdown", onPointer, true);
    addEventListener("click", onClick, true);
    return () => {
      removeEventListener("pointerdown", onPointer, true);
      removeEventListener("click", onClick, true);
    };
  }, []);
  return () => {
    clicks.current.acted = clicks.current.latest;
  };
}
