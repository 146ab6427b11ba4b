import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { Beat } from '../api/types';
import { GLIDE_MS, type Motion } from '../table/motion';
import { piecesOf } from '../table/pieces';
import type { Told } from './session.svelte';
import { lengthOf, sceneAfter } from './story';

/** Plays the beats of a battle one by one, a little behind the game. Made in a component. */
export class Playback {
  readonly #told: () => Told;
  /** How many beats are on the table. */
  shown = $state(0);
  /** The beat being acted out, if any. */
  beat = $state.raw<Beat | null>(null);
  /** While set, it stays on the beat it is at, so that the battle can be looked back over. */
  paused = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly scene = $derived.by(() =>
    sceneAfter(this.#told().start, this.#told().beats, this.shown),
  );
  readonly pieces = $derived(piecesOf(this.scene));
  /** Whether the table shows the battle as it is now. */
  readonly current = $derived.by(() => this.shown === this.#told().beats.length);
  /** Whether it is catching up. After an undo it is for a moment ahead, which is not that. */
  readonly behind = $derived.by(() => this.shown < this.#told().beats.length && !this.paused);
  readonly motion: Motion = $derived({
    duration: this.beat && !prefersReducedMotion.current ? GLIDE_MS : 0,
    airborne: this.beat?.airborne ?? false,
  });

  constructor(told: () => Told) {
    this.#told = told;
    this.shown = told().beats.length;
    $effect(() => {
      const count = told().beats.length;
      const paused = this.paused;
      untrack(() => {
        if (count < this.shown) this.seek(count);
        if (!paused && !this.beat) this.#next();
      });
    });
    $effect(() => () => clearTimeout(this.#timer));
  }

  /** Jumps, with no animation. */
  seek(count: number): void {
    clearTimeout(this.#timer);
    this.beat = null;
    this.shown = Math.max(0, Math.min(count, this.#told().beats.length));
  }

  skip(): void {
    this.seek(Infinity);
  }

  /** Acts out the next beat that there is something to say about. */
  step(): void {
    const beats = this.#told().beats;
    this.seek(this.shown);
    while (this.shown < beats.length && !this.beat) {
      const beat = beats[this.shown++];
      if (!beat?.line) continue;
      this.beat = beat;
      this.#timer = setTimeout(() => this.#next(), lengthOf(beat));
    }
  }

  #next(): void {
    if (this.paused) this.beat = null;
    else if (prefersReducedMotion.current || document.hidden) this.skip();
    else this.step();
  }
}
