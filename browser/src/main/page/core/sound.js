import { load } from "./storage.js";

/** Each sound is noise through a filter that sweeps from one pitch to another. */
const SOUNDS = {
  miss: { from: 2600, to: 500, seconds: 0.35, volume: 0.12, filter: /** @type {const} */ ("bandpass") },
  hit: { from: 1100, to: 70, seconds: 0.5, volume: 0.5, filter: /** @type {const} */ ("lowpass") },
  sunk: { from: 700, to: 35, seconds: 1.3, volume: 0.9, filter: /** @type {const} */ ("lowpass") },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page start its sound only from a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    // After a call or a locked screen, Safari's state is "interrupted", not "suspended".
    if (audio.state !== "running") audio.resume();
  });
}

/** A sonar's ping, which cannot be taken for a shot. @param {AudioContext} context */
function ping(context) {
  const start = context.currentTime + 0.3;
  const tone = new OscillatorNode(context, { frequency: 1175 });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.7);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.7);
}

/** @param {keyof typeof SOUNDS | "turn"} name */
export function sound(name) {
  if (audio?.state !== "running" || load("muted", false)) return;
  if (name === "turn") return ping(audio);
  const { from, to, seconds, volume, filter } = SOUNDS[name];
  const buffer = audio.createBuffer(1, Math.round(audio.sampleRate * seconds), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => {
    samples[at] = (Math.random() * 2 - 1) * volume * (1 - at / samples.length) ** 2;
  });
  const sweep = new BiquadFilterNode(audio, { type: filter });
  sweep.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, audio.currentTime + seconds);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(sweep).connect(audio.destination);
  noise.start();
}
