import { useSyncExternalStore } from "react";

const unstored = new Map<string, string>(); // What the browser wouldn't keep.
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

export function recall(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(`rezzed.${key}`);
  } catch {
    return null;
  }
}

/** Text that survives a reload, where the browser allows storage. Every tab has the same. */
export function useRemembered(key: string, initial = ""): [string, (value: string) => void] {
  function remember(value: string) {
    try {
      localStorage.setItem(`rezzed.${key}`, value);
      unstored.delete(key);
    } catch {
      unstored.set(key, value);
    }
    for (const listener of listeners) listener();
  }
  return [useSyncExternalStore(subscribe, () => recall(key)) ?? initial, remember];
}

/** One of the options' keys: the first, until another is picked. */
export function useRememberedChoice<Key extends string>(
  key: string,
  options: Record<Key, unknown>,
): [Key, (value: string) => void] {
  const [value, remember] = useRemembered(key);
  return [(Object.hasOwn(options, value) ? value : Object.keys(options)[0]) as Key, remember];
}
