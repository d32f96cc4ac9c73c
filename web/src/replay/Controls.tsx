import { useEffect, useEffectEvent, useState } from "react";
import { type Stride, stepFrom, type Timeline } from "./timeline";

const STRIDES: Stride[] = ["decision", "click", "turn"];
const AUTOPLAY_MS = 900;

interface Props {
  line: Timeline;
  at: number;
  go: (step: number) => void;
}

export function Controls({ line, at, go }: Props) {
  const [playing, setPlaying] = useState(false);
  const last = line.views.length - 1;
  const move = (stride: Stride, way: 1 | -1) => go(stepFrom(line, at, stride, way));

  const tick = useEffectEvent(() => (at < last ? move("decision", 1) : setPlaying(false)));
  useEffect(() => {
    const timer = playing ? setInterval(tick, AUTOPLAY_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing]);
  const onKey = useEffectEvent(({ key, shiftKey, target }: KeyboardEvent) => {
    const way = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : undefined;
    const isTaken = target instanceof Element && target.closest("input, select, [role=dialog]");
    if (way && !isTaken) move(shiftKey ? "click" : "decision", way);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const button = (stride: Stride, way: 1 | -1) => (
    <button
      key={stride}
      type="button"
      className="button"
      aria-label={`${way > 0 ? "Next" : "Previous"} ${stride}`}
      onClick={() => move(stride, way)}
    >
      {way > 0 ? `${stride} ›` : `‹ ${stride}`}
    </button>
  );
  return (
    <section className="prompt replay-controls" aria-label="Replay">
      {STRIDES.toReversed().map((stride) => button(stride, -1))}
      <button type="button" className="button primary" onClick={() => setPlaying(!playing)}>
        {playing ? "Pause" : "Autoplay"}
      </button>
      {STRIDES.map((stride) => button(stride, 1))}
      <input
        type="range"
        aria-label="Moment"
        max={last}
        value={at}
        onChange={(event) => {
          setPlaying(false);
          go(event.target.valueAsNumber);
        }}
      />
    </section>
  );
}
