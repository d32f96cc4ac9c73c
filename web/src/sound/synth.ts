/** Every sound is a few short tones, made here. */

import { recall } from "../site/useRemembered";

/** When it starts and how long it lasts, in seconds; its pitch; and where that slides to. */
type Tone = [at: number, lasts: number, hertz: number, slidesTo?: number];

const rising = (...pitches: number[]): Tone[] => pitches.map((each, n) => [n * 0.09, 0.35, each]);

const SOUNDS = {
  move: rising(660, 880),
  credit: [
    [0, 0.08, 1320],
    [0.05, 0.14, 1760],
  ],
  card: [[0, 0.07, 330, 190]],
  run: [[0, 0.3, 160, 420]],
  rez: [
    [0, 0.22, 110, 220],
    [0.04, 0.22, 330, 660],
  ],
  damage: [
    [0, 0.3, 190, 70],
    [0, 0.3, 202, 76],
  ],
  points: rising(523, 659, 784),
  end: rising(392, 523, 659, 784, 1047),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;
export const USUAL_VOLUME = "50";
const LOUDEST = 0.16;

let audio: AudioContext | undefined;

/** Safari lets sound begin only in answer to a touch or a key. */
export function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function play(sound: Sound, delay = 0) {
  const gain = (LOUDEST * Number(recall("volume") ?? USUAL_VOLUME)) / 100;
  if (audio?.state !== "running" || !(gain > 0)) return;
  for (const [at, lasts, hertz, slidesTo] of SOUNDS[sound] as Tone[]) {
    const [start, end] = [audio.currentTime + delay + at, audio.currentTime + delay + at + lasts];
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const envelope = new GainNode(audio, { gain: 0 });
    tone.frequency
      .setValueAtTime(hertz, start)
      .exponentialRampToValueAtTime(slidesTo ?? hertz, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(Math.min(gain, LOUDEST), start + 0.008)
      .exponentialRampToValueAtTime(0.0005, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
