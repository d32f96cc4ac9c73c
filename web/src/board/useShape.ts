import { useMedia } from "../site/useMedia";

/** Three columns; a phone on its side; or one column, for an upright phone or a tablet. */
export type Shape = "desk" | "flat" | "tall";

export function useShape(): Shape {
  const isDesk = useMedia(
    "(min-width: 1100px) and (min-height: 560px) and (orientation: landscape)",
  );
  const isFlat = useMedia("(max-height: 599px) and (min-aspect-ratio: 4/3)");
  return isDesk ? "desk" : isFlat ? "flat" : "tall";
}
