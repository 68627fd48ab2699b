// What the player hears and feels. Every sound is made here, so none has to be loaded.
import { load } from "./storage.js";

/**
 * @typedef {object} Sound
 * @property {[BiquadFilterType, number, number, number, number]} [noise] A filter, the pitches that it sweeps between, the seconds and the volume.
 * @property {number[]} [notes] Pitches, one after another.
 * @property {number[]} [buzz] Milliseconds of vibration and of rest, in turn.
 */

/** Good news rises and bad news falls. @satisfies {Record<string, Sound>} */
const SOUNDS = {
  miss: { noise: ["bandpass", 2600, 500, 0.35, 0.12] },
  hit: { noise: ["lowpass", 1100, 70, 0.5, 0.5], buzz: [30] },
  sunk: { noise: ["lowpass", 700, 35, 1.3, 0.9], notes: [523, 784], buzz: [40, 50, 140] },
  harmed: { noise: ["lowpass", 400, 40, 0.6, 0.7], notes: [196], buzz: [90] },
  sinking: { noise: ["lowpass", 400, 30, 1.4, 0.9], notes: [247, 196, 147], buzz: [120, 60, 260] },
  clear: { notes: [1568] },
  contact: { notes: [1568, 1568, 2093], buzz: [20] },
  won: { noise: ["lowpass", 700, 35, 1.3, 0.6], notes: [523, 659, 784, 1047], buzz: [40, 50, 40, 50, 160] },
  turn: { notes: [1175] },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page start its sound only from a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (load("muted", false)) return;
    audio ??= new AudioContext();
    // After a call or a locked screen, Safari's state is "interrupted", not "suspended".
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {AudioContext} context @param {number} frequency @param {number} start */
function ring(context, frequency, start) {
  const tone = new OscillatorNode(context, { frequency, type: "triangle" });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.6);
}

/** @param {AudioContext} context @param {NonNullable<Sound["noise"]>} noise */
function rumble(context, [type, from, to, seconds, volume]) {
  const buffer = context.createBuffer(1, Math.round(context.sampleRate * seconds), context.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => {
    samples[at] = (Math.random() * 2 - 1) * volume * (1 - at / samples.length) ** 2;
  });
  const sweep = new BiquadFilterNode(context, { type });
  const now = context.currentTime;
  sweep.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + seconds);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(sweep).connect(context.destination);
  source.start();
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio || load("muted", false)) return;
  /** @type {Sound} */
  const { noise, notes = [], buzz } = SOUNDS[name];
  if (buzz) navigator.vibrate?.(buzz);
  if (audio.state !== "running") return;
  if (noise) rumble(audio, noise);
  for (const [at, pitch] of notes.entries()) ring(audio, pitch, audio.currentTime + 0.25 + 0.13 * at);
}
