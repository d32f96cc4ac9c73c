import { useEffect, useRef } from "react";
import type { LogLine, View } from "../api/generated";
import { useRemembered } from "../site/useRemembered";
import { cueFor } from "./cues";
import { play, USUAL_VOLUME, wake } from "./synth";

export function useSounds(view: View, log: LogLine[]) {
  const last = useRef({ view, logged: log.length });
  useEffect(() => {
    const cue = cueFor(last.current.view, view, log.slice(last.current.logged));
    last.current = { view, logged: log.length };
    if (cue) play(cue);
  }, [view, log]);
  useEffect(() => {
    const listening = new AbortController();
    if (navigator.userActivation?.hasBeenActive) wake();
    for (const kind of ["click", "keydown"])
      addEventListener(kind, wake, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function Volume() {
  const [volume, remember] = useRemembered("volume", USUAL_VOLUME);
  return (
    <label className="volume">
      Volume
      <input
        type="range"
        step={10}
        value={volume}
        onChange={({ target }) => {
          remember(target.value);
          play("credit");
        }}
      />
      <span aria-hidden>{volume === "0" ? "Off" : `${volume}%`}</span>
    </label>
  );
}
