// The sounds of a battle, made from tones and noise.
import type { Act } from '../table/display';
import { happeningTo, type Happening } from '../table/happenings';

let audio: AudioContext | undefined;

/** Lets a source ring from a moment, in seconds from now, and die away. */
function ring(
  source: AudioScheduledSourceNode,
  last: AudioNode,
  at: number,
  length: number,
  loudness: number,
): void {
  const { context } = source;
  const [gain, start] = [new GainNode(context, { gain: 0 }), context.currentTime + at];
  gain.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
  last.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(at: number, length: number, from: number, to = from, loudness = 0.08): void {
  if (!audio) return;
  const source = new OscillatorNode(audio, { type: 'triangle', frequency: from });
  const start = audio.currentTime + at;
  source.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  ring(source, source, at, length, loudness);
}

function knock(at: number, frequency: number, length = 0.04, loudness = 0.5): void {
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 4 });
  ring(source, source.connect(filter), at, length, loudness);
}

/** Plastic on plastic, bouncing to rest. */
function clatter(at: number, pitch: number): void {
  for (const bounce of [0, 0.07, 0.11, 0.2, 0.26, 0.3, 0.37])
    knock(at + bounce, pitch * (0.7 + 0.6 * Math.random()), 0.035, 0.7 - bounce);
}

function chime(...pitches: number[]): void {
  pitches.forEach((pitch, index) => tone(0.3 + index * 0.1, 0.35, pitch));
}

const SOUNDS: Record<Happening, () => void> = {
  hurt: () => tone(0, 0.14, 190, 80, 0.2),
  healed: () => chime(660, 880),
  slain: () => clatter(0.1, 3200),
  thrown() {
    tone(0, 0.35, 300, 700, 0.05);
    knock(0.46, 500, 0.09);
  },
  abandoned() {
    knock(0.3, 2400, 0.05, 0.9);
    tone(0.3, 0.4, 900, 180);
  },
  caught: () => chime(523, 659, 784),
  gone: () => tone(0, 0.5, 400, 150, 0.05),
};

export function play(act: Act): void {
  // A browser keeps a page silent until it has been pressed, and would play all this late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const { rolls, changes, line } = act.beat;
  if (line?.dice.length) clatter(0, 1500);
  if (act.deed) tone(0, 0.45, 220, 1200, 0.06);
  for (const [index, { kind }] of rolls.slice(0, 4).entries()) {
    const at = 0.6 + 0.09 * index;
    if (kind === 'shot') tone(at - 0.3, 0.12, 520, 160);
    if (kind === 'strike') for (const pitch of [2100, 3170]) tone(at, 0.18, pitch, pitch, 0.025);
  }
  const happenings = new Set(changes.figures.map((it) => happeningTo(act, it)));
  for (const it of happenings) if (it) SOUNDS[it]();
  if (happenings.size === 1 && happenings.has(undefined))
    for (const at of [0.05, 0.25, 0.45]) knock(at, 900, 0.03, 0.25);
  if (line?.tone === 'round') chime(392, 523);
}
