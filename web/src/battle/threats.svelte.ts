import { untrack } from 'svelte';
import type { ThreatView } from '../api/types';
import type { Session } from './session.svelte';

/** A moment of the battle: its present, or in a replay so many steps into its record. */
interface Moment {
  version: number;
  steps: number | undefined;
}

/** Everybody's threat ranges at the moment on the table, while they are shown. Made in a component. */
export class Threats {
  shown = $state(false);
  #known = $state.raw<{ key: string; ranges: ThreatView[] } | null>(null);
  #asking = $state(false);
  readonly #moment: () => Moment;
  readonly #key = $derived.by(() => JSON.stringify(this.#moment()));

  constructor(session: Session, moment: () => Moment) {
    this.#moment = moment;
    // One question at a time, since a replay's slider passes many moments in a second.
    $effect(() => {
      if (!this.shown || !session.connected) this.#known = null;
      else if (!this.#asking && this.#known?.key !== this.#key) untrack(() => this.#ask(session));
    });
  }

  get ranges(): ThreatView[] {
    return this.#known?.key === this.#key ? this.#known.ranges : [];
  }

  #ask(session: Session): void {
    const [key, { steps }] = [this.#key, this.#moment()];
    this.#asking = true;
    void session
      .ask('threats', { type: 'threats', steps })
      .catch(() => [])
      .then((ranges) => ([this.#known, this.#asking] = [{ key, ranges }, false]));
  }
}
