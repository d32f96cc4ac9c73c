import { useEffect } from "react";

/** Marks what a selector finds. It looks again after each render, as the board may have changed. */
export function usePointer(selector: string | undefined) {
  useEffect(() => {
    const found = selector ? [...document.querySelectorAll(selector)] : [];
    for (const each of found) each.setAttribute("data-pointed-at", "");
    return () => {
      for (const each of found) each.removeAttribute("data-pointed-at");
    };
  });
}
