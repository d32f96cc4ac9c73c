import { useEffect, useEffectEvent, useRef } from "react";
import { useRemembered } from "../site/useRemembered";
import { nearest, WAYS } from "./arrows";
import { buttonFor, labelKeys, scope } from "./options";

const PLACES: Record<string, string> = {
  h: ".held .card",
  s: ".servers .server-head",
  r: ".rig :is(.card, .server-head)",
  p: ":is(.access, .break-panel, .prompt) :is(button, input):enabled",
  l: ".log",
};
/** Space presses one of these that has been moved to, unless that may spend a click. */
const PRESSED = "input, .button, .subroutine, .cite";
const COSTLY = "[data-spends], [data-confirm]";
const ECHO_MS = 250;
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";

export function useKeysAreOn(): [boolean, (on: boolean) => void] {
  const [value, remember] = useRemembered("keys", "on");
  return [value === "on", (on) => remember(on ? "on" : "off")];
}

function focus(selector: string) {
  document.querySelector<HTMLElement>(selector)?.focus();
}

function steer(from: HTMLElement, within: Element, way: [number, number]) {
  const stops = [...within.querySelectorAll<HTMLElement>("button:enabled, input")].filter(
    (each) => each.offsetWidth > 0 && !each.closest(".talk"),
  );
  if (!stops.includes(from))
    return (
      within.querySelector<HTMLElement>(".game-over .button, .tray .card, .held .card") ?? stops[0]
    )?.focus();
  const boxes = stops.map((each) => each.getBoundingClientRect());
  stops[nearest(from.getBoundingClientRect(), boxes, way)]?.focus();
}

/** The table's keys. `Keys.tsx` lists them. */
export function useKeys(showList: () => void) {
  const [areOn] = useKeysAreOn();
  // Whether the focus is where the person put it, or only where a click or a digit left it.
  const isSteering = useRef(true);
  const last = useRef({ key: "", at: 0 });

  /** Returns whether the key is ours. */
  function press({ key, repeat, timeStamp }: KeyboardEvent, target: HTMLElement): boolean {
    const within = scope();
    if (!within) return false;
    const isAtTable = within.matches(".table");
    const isChosen = isSteering.current && target !== document.body;
    const [way, place] = [WAYS[key], PLACES[key]];
    if (key === " " || /^\d$/.test(key)) {
      const button = buttonFor(key === " " ? "Space" : key);
      if (key === " ") {
        if (within.matches(".modal, .settings")) return false;
        if (isChosen && target !== button && target.matches(PRESSED)) return target.matches(COSTLY);
        if (!button && target.matches(".card[aria-pressed]")) return false;
      }
      const isEcho = key === last.current.key && timeStamp - last.current.at < ECHO_MS;
      if (!button || repeat || isEcho) return true;
      [isSteering.current, last.current] = [false, { key, at: timeStamp }];
      button.click();
    } else if (key === "Enter") {
      if (!isAtTable || (isChosen && !target.matches(".log"))) return repeat;
      document.querySelector<HTMLElement>(".talk-toggle[aria-expanded=false]")?.click();
      requestAnimationFrame(() => focus(".talk .chat input"));
    } else if (key === "?" && isAtTable) showList();
    else if (key === "Escape" && isAtTable) target.blur();
    else if (way && !target.closest(".talk, .modal")) {
      isSteering.current = true;
      steer(target, within, way);
    } else if (place && isAtTable) {
      isSteering.current = true;
      focus(place);
    } else return false;
    return true;
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, ctrlKey, altKey, metaKey, defaultPrevented } = event;
    if (key === "Tab") isSteering.current = true;
    if (!(target instanceof HTMLElement) || ctrlKey || altKey || metaKey || defaultPrevented)
      return;
    if (!target.matches(TYPED_IN)) {
      if (press(event, target)) event.preventDefault();
    } else if (key === "Escape") target.blur();
  });

  useEffect(() => {
    if (!areOn) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let isSpaceOurs = false;
    function onDown(event: KeyboardEvent) {
      onKey(event);
      if (event.key === " ") isSpaceOurs = event.defaultPrevented;
    }
    function onPointer() {
      isSteering.current = false;
    }
    addEventListener("keydown", onDown, options);
    // Firefox presses the focused button as Space comes up.
    addEventListener(
      "keyup",
      (up) => up.key === " " && isSpaceOurs && up.preventDefault(),
      options,
    );
    addEventListener("pointerdown", onPointer, options);
    const stopLabelling = labelKeys();
    return () => {
      listening.abort();
      stopLabelling();
    };
  }, [areOn]);
}
