import { useEffect } from "react";

/** Marks what a selector finds, including what appears later, such as a menu’s items. */
export function usePointer(selector: string | undefined) {
  useEffect(() => {
    if (!selector) return;
    const marked = new Set<Element>();
    const mark = () => {
      for (const each of document.querySelectorAll(selector)) {
        each.setAttribute("data-pointed-at", "");
        marked.add(each);
      }
    };
    const watcher = new MutationObserver(mark);
    watcher.observe(document.body, { childList: true, subtree: true });
    mark();
    return () => {
      watcher.disconnect();
      for (const each of marked) each.removeAttribute("data-pointed-at");
    };
  });
}
