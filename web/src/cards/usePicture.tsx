import { useReducer } from "react";

/** Whether each image has loaded, so that a card doesn't flicker or ask twice for a lost one. */
const outcomes = new Map<string, boolean>();

/** Our own face shows until the image has loaded, and stays if it doesn't. */
export function usePicture(address?: string | null) {
  const [, redraw] = useReducer((n: number) => n + 1, 0);
  if (!address || outcomes.get(address) === false) return { isShown: false };
  const settle = (loaded: boolean) => () => {
    outcomes.set(address, loaded);
    redraw();
  };
  const picture = (
    <img
      key={address}
      className="picture"
      src={address}
      alt=""
      loading="lazy"
      draggable={false}
      onLoad={settle(true)}
      onError={settle(false)}
    />
  );
  return { picture, isShown: outcomes.has(address) };
}
