/** Soft wooden notes, synthesised. They share one pentatonic scale, so none can clash. */

import type { Cue, FinishedGame } from "../generated/views.ts";

type Sound = Cue["kind"] | FinishedGame["mood"];
type Note = [semitones: number, start: number, length: number, volume: number];

const MIDDLE_C = 261.63;
const SCALE = [0, 2, 4, 7, 9];
const REST_AFTER = 4000;

/** Notes one after another, of which the last rings on. */
const run = (pitches: number[], gap: number, start = 0): Note[] =>
  pitches.map((pitch, at) => [
    pitch,
    start + at * gap,
    at === pitches.length - 1 ? 0.7 : 0.25,
    0.1,
  ]);

const chord = (pitches: number[], start: number): Note[] =>
  pitches.map((pitch) => [pitch, start, 1.4, 0.06]);

/** Each letter takes the run a note higher, and a long word ends on a chord. */
function fanfare(letters: number): Note[] {
  const pitches = [4, 7, 12, 16, 19, 24, 28].slice(0, Math.max(2, letters - 1));
  const under = [0, -12, 7].slice(0, Math.max(0, letters - 5));
  return [...run(pitches, 0.06), ...chord(under, (pitches.length - 1) * 0.06)];
}

const TUNES: Record<Exclude<Sound, "word">, Note[]> = {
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
  miss: [
    [-3, 0, 0.16, 0.12],
    [-8, 0.1, 0.25, 0.12],
  ],
  refuse: [[-10, 0, 0.12, 0.12]],
  over: [[-12, 0, 0.3, 0.12]],
  say: [],
  plain: run([7, 9, 12], 0.16, 0.45),
  win: [...run([0, 4, 7, 12, 16], 0.11, 0.45), ...chord([0, 7], 0.89)],
  best: [...run([7, 12, 16, 19, 16, 19, 24, 28], 0.11, 0.45), ...chord([-12, 0, 7, 16], 1.22)],
  loss: run([4, 2, -3], 0.24, 0.45),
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

export function playSound(kind: Sound, letters = 0): void {
  const tune = kind === "word" ? fanfare(letters) : TUNES[kind];
  if (!tune.length) return;
  const audio = prepareSound();
  if (audio.state !== "running") audio.resume().catch(() => {});
  // Keys wander over the scale, so that the hundredth doesn't sound like the first.
  const shift = kind === "key" ? (SCALE[Math.floor(Math.random() * SCALE.length)] ?? 0) : 0;
  for (const [semitones, ...timing] of tune) strike(audio, [semitones + shift, ...timing]);
  restLater(audio);
}
