import type { StudyPart } from '../../api/types';
import { wholeEngine, type Engine } from '../engine';
import type { Whole } from '../whole.worker';
import * as store from './store';

/** One core is left to the page. Each worker has a memory of its own, so there is a limit. */
const PLAYERS = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 1), 16);
/** How long a worker plays before it tells how far it has got. */
const SPELL_MS = 250;
/**
 * Stopping loses the parts that are being played, and each part costs a merge. So a part lasts
 * this share of the sitting so far, within these limits, unless one seed takes longer.
 */
const PART = { share: 0.1, leastMs: 500, mostMs: 5000 };

/** Plays a study from where it was left, on several workers, until it is finished or stopped. */
export class Sitting {
  readonly #study: store.StoredStudy;
  readonly #players = Array.from({ length: PLAYERS }, wholeEngine);
  readonly #merger = wholeEngine();
  readonly #began = performance.now();
  /** Parts that wait to be kept, by their first seed. */
  readonly #ready = new Map<number, StudyPart & { to: number }>();
  #battles = 0;
  #nextToPlay: number;
  #nextToKeep: number;
  #keeping = Promise.resolve();
  #stopped = false;

  constructor(study: store.StoredStudy) {
    this.#study = study;
    this.#nextToPlay = this.#nextToKeep = study.next;
  }

  /** The battles played, kept or not. */
  get played(): number {
    return this.#study.next * this.#study.battles_per_seed + this.#battles;
  }

  /** At the pace so far, once there is a pace. */
  get secondsLeft(): number | null {
    const toGo = this.#study.seeds * this.#study.battles_per_seed - this.played;
    const seconds = (performance.now() - this.#began) / 1000;
    return this.#battles > 0 ? Math.ceil((seconds / this.#battles) * toGo) : null;
  }

  /** However it ends, the parts up to the first unfinished one are kept, and no worker is left. */
  async play(signal: AbortSignal): Promise<void> {
    signal.addEventListener('abort', () => this.#stop());
    try {
      await Promise.all(this.#players.map((player) => this.#playParts(player)));
    } catch (error) {
      if (!this.#stopped) throw error;
    } finally {
      this.#stop();
      await this.#keeping.finally(() => this.#merger.stop());
    }
  }

  #stop(): void {
    this.#stopped = true;
    for (const player of this.#players) player.stop();
  }

  async #playParts(player: Engine<Whole>): Promise<void> {
    const { seeds, request } = this.#study;
    for (let size = 1; this.#nextToPlay < seeds && !this.#stopped;) {
      const from = this.#nextToPlay;
      // Towards the end parts shrink, so that the workers finish together.
      const to = (this.#nextToPlay += Math.min(size, Math.ceil((seeds - from) / PLAYERS)));
      await player.ask((it) => it.assignSeeds(request, from, to));
      const began = performance.now();
      const part = await this.#playPart(player);
      if (!part || this.#stopped) return;
      this.#ready.set(from, { ...part, to });
      this.#keeping = this.#keeping.then(() => this.#keepReady());
      this.#keeping.catch(() => this.#stop());
      size = this.#sizeAfter(to - from, performance.now() - began);
    }
  }

  async #playPart(player: Engine<Whole>): Promise<StudyPart | null> {
    while (!this.#stopped) {
      const spell = player.ask<[number, StudyPart | null]>((it) => it.playBattles(SPELL_MS));
      const [battles, part] = await spell;
      this.#battles += battles;
      if (part) return part;
    }
    return null;
  }

  #sizeAfter(size: number, milliseconds: number): number {
    const share = (performance.now() - this.#began) * PART.share;
    const wanted = Math.min(Math.max(share, PART.leastMs), PART.mostMs);
    return Math.ceil(size * Math.min(wanted / milliseconds, 4));
  }

  /** Keeps, as one, the parts that follow on from what is kept. */
  async #keepReady(): Promise<void> {
    const [{ id }, from] = [this.#study, this.#nextToKeep];
    const parts: StudyPart[] = [];
    let next = from;
    for (let part; (part = this.#ready.get(next)); next = part.to) {
      parts.push(part);
      this.#ready.delete(next);
    }
    if (parts.length === 0) return;

    const earlier = await store.resultsOf(id);
    if ((await store.read(id)).next !== from) return this.#stop();
    const all = [earlier ?? [], parts.map((it) => it.results)].flat();
    const results = await this.#merger.ask<string>((it) => it.mergeResults(all));
    const files: store.Files = {};
    for (const [name, text] of parts.flatMap((it) => Object.entries(it.files))) {
      files[name] = (files[name] ?? '') + text;
    }
    const goOn = (study: store.StoredStudy) => (study.next === from ? { next } : null);
    if (await store.amend(id, goOn, { results, files })) this.#nextToKeep = next;
    else this.#stop();
  }
}
