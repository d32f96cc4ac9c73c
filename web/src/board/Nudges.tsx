import { useEffect, useRef, useState } from "react";
import { play } from "../sound/synth";

const KINDS = {
  sound: "Play a sound",
  title: "Change the tab’s title",
  desktop: "Show a desktop notice",
};
type Kind = keyof typeof KINDS;
const QUIET_MS = 4000; // No sound for a move that comes straight back to someone who is looking.

function isOn(kind: Kind): boolean {
  try {
    return (
      (localStorage.getItem(`rezzed.nudge.${kind}`) ?? (kind !== "desktop" ? "on" : "")) === "on"
    );
  } catch {
    return kind === "title";
  }
}

export function useNudges(yourMove: boolean) {
  const waitingSince = useRef<number>(undefined);
  useEffect(() => {
    document.title = yourMove && isOn("title") ? "Your move · Rezzed" : "Rezzed";
    const since = waitingSince.current;
    waitingSince.current = yourMove ? undefined : performance.now();
    if (!yourMove || since === undefined) return;
    const isAway = !document.hasFocus();
    if (isOn("sound") && (isAway || performance.now() - since > QUIET_MS)) play("move", 0.25);
    if (isAway && isOn("desktop") && window.Notification?.permission === "granted") {
      const notice = new Notification("Your move", { tag: location.pathname });
      notice.onclick = () => window.focus();
      return () => notice.close();
    }
  }, [yourMove]);
}

export function NudgeSettings() {
  const [problem, setProblem] = useState<{ text?: string }>({});
  async function set(kind: Kind, on: boolean) {
    const isRefused =
      on && kind === "desktop" && (await window.Notification?.requestPermission()) !== "granted";
    try {
      localStorage.setItem(`rezzed.nudge.${kind}`, on && !isRefused ? "on" : "off");
    } catch {}
    setProblem(isRefused ? { text: "This browser doesn’t allow notices from this site." } : {});
  }
  return (
    <>
      <h3>When it is my move</h3>
      {(Object.keys(KINDS) as Kind[]).map((kind) => (
        <label key={kind} className="check">
          <input
            type="checkbox"
            checked={isOn(kind)}
            onChange={({ target }) => set(kind, target.checked)}
          />
          <span>{KINDS[kind]}</span>
        </label>
      ))}
      {problem.text && <p className="problem">{problem.text}</p>}
    </>
  );
}
