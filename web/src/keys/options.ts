/** Which button each key stands for. It is worked out from the page, so that the two agree. */

const KEY = "aria-keyshortcuts";
const OPTIONS = [".choice, [data-option]", ".subroutine.lit", ".card.lit[aria-pressed]"];

/** The table, unless something is open over it. */
export function scope(): Element | null {
  const open = document.querySelectorAll(".menu, .dialog, .modal");
  return open[open.length - 1] ?? document.querySelector(".table");
}

function assigned(): Map<Element, string> {
  const within = scope();
  const keys = new Map<Element, string>();
  const safe = within?.querySelector("[data-default]");
  if (safe) keys.set(safe, "Space");
  const options = OPTIONS.flatMap((kind) => [...(within?.querySelectorAll(kind) ?? [])]);
  const others = options.filter((each) => each !== safe);
  // Where the options are numbers, each digit means itself.
  const areNumbers = others.every((each) => /^\d+$/.test(each.textContent));
  for (const [at, each] of others.entries()) {
    const key = areNumbers ? each.textContent : `${at + 1}`;
    if (key.length === 1) keys.set(each, key);
  }
  return keys;
}

export function buttonFor(key: string): HTMLElement | undefined {
  const [found] = [...assigned()].find(([, each]) => each === key) ?? [];
  return found instanceof HTMLElement ? found : undefined;
}

/** Keeps each button labelled with its key, until the function returned is called. */
export function labelKeys(): () => void {
  function label(keys: Map<Element, string>) {
    for (const each of document.querySelectorAll(`[${KEY}]`))
      if (!keys.has(each)) each.removeAttribute(KEY);
    for (const [each, key] of keys) if (each.getAttribute(KEY) !== key) each.setAttribute(KEY, key);
  }
  const watcher = new MutationObserver(() => label(assigned()));
  const attributeFilter = ["class", "data-default"];
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter });
  label(assigned());
  return () => {
    watcher.disconnect();
    label(new Map());
  };
}
