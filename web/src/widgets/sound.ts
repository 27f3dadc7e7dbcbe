/** Soft wooden notes, synthesised. They share one pentatonic scale, so none can clash. */

import type { Cue } from "../generated/views.ts";

type Note = [semitones: number, start: number, length: number, volume: number];

const MIDDLE_C = 261.63;
const SCALE = [0, 2, 4, 7, 9];
const REST_AFTER = 4000;
const TUNES: Record<Cue["kind"], Note[]> = {
  key: [[12, 0, 0.06, 0.07]],
  erase: [[-3, 0, 0.07, 0.07]],
  arrive: [[-5, 0, 0.14, 0.09]],
  danger: [
    [-8, 0, 0.12, 0.14],
    [-8, 0.14, 0.12, 0.09],
  ],
  credit: [
    [19, 0, 0.25, 0.06],
    [24, 0.09, 0.4, 0.06],
  ],
  guess: [
    [4, 0, 0.16, 0.09],
    [7, 0.07, 0.2, 0.09],
  ],
  word: [
    [7, 0, 0.25, 0.1],
    [12, 0.07, 0.25, 0.1],
    [16, 0.14, 0.45, 0.1],
  ],
  miss: [
    [-3, 0, 0.16, 0.12],
    [-8, 0.1, 0.25, 0.12],
  ],
  refuse: [[-10, 0, 0.12, 0.12]],
  over: [
    [12, 0.2, 0.4, 0.1],
    [7, 0.36, 0.4, 0.1],
    [4, 0.52, 0.4, 0.1],
    [0, 0.68, 1, 0.12],
  ],
  say: [],
};

let context: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

function strike(audio: AudioContext, [semitones, start, length, volume]: Note): void {
  const at = audio.currentTime + start;
  const frequency = MIDDLE_C * 2 ** (semitones / 12);
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume, at + 0.004);
  level.gain.exponentialRampToValueAtTime(0.0005, at + length);
  tone.connect(level).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

/** Opening the audio device can block for 50 ms, so it is done before the first key needs it. */
export function prepareSound(): AudioContext {
  if (!context) {
    context = new AudioContext();
    restLater(context);
  }
  return context;
}

/** A running context keeps the audio hardware, and a thread, awake. */
function restLater(audio: AudioContext): void {
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend().catch(() => {}), REST_AFTER);
}

export function playSound(kind: Cue["kind"]): void {
  if (!TUNES[kind].length) return;
  const audio = prepareSound();
  if (audio.state !== "running") audio.resume().catch(() => {});
  // Keys wander over the scale, so that the hundredth doesn't sound like the first.
  const shift = kind === "key" ? (SCALE[Math.floor(Math.random() * SCALE.length)] ?? 0) : 0;
  for (const [semitones, ...timing] of TUNES[kind]) strike(audio, [semitones + shift, ...timing]);
  restLater(audio);
}
