import { useState } from "react";

/** Text that survives a reload, where the browser allows storage. */
export function useRemembered(key: string, initial = ""): [string, (value: string) => void] {
  const [values, setValues] = useState<Record<string, string>>({});
  const storageKey = `rezzed.${key}`;
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(storageKey);
  } catch {}

  function remember(value: string) {
    setValues((earlier) => ({ ...earlier, [key]: value }));
    try {
      localStorage.setItem(storageKey, value);
    } catch {}
  }
  return [values[key] ?? stored ?? initial, remember];
}

/** One of the options' keys: the first, until another is picked. */
export function useRememberedChoice<Key extends string>(
  key: string,
  options: Record<Key, unknown>,
): [Key, (value: string) => void] {
  const [value, remember] = useRemembered(key);
  return [(Object.hasOwn(options, value) ? value : Object.keys(options)[0]) as Key, remember];
}
