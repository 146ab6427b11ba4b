import { untrack } from 'svelte';
import type { Session } from './session.svelte';

/** A moment of the battle: its present, or in a replay so many steps into its record. */
export interface Moment {
  version: number;
  steps: number | undefined;
}

/** The game's answer to a question that keeps changing, or is null. Made in a component. */
export class Answered<Question, Item> {
  #known = $state.raw<{ key: string; items: Item[] } | null>(null);
  #asking = $state(false);
  readonly #question: () => Question | null;
  readonly #key = $derived.by(() => JSON.stringify(this.#question()));

  constructor(
    session: Session,
    question: () => Question | null,
    ask: (it: Question) => Promise<Item[]>,
  ) {
    this.#question = question;
    // One question at a time, since a replay's slider passes many moments in a second.
    $effect(() => {
      const [asked, key] = [question(), this.#key];
      if (asked === null || !session.connected) this.#known = null;
      else if (!this.#asking && this.#known?.key !== key) {
        this.#asking = true;
        void untrack(() => ask(asked))
          .catch(() => [])
          .then((items) => ([this.#known, this.#asking] = [{ key, items }, false]));
      }
    });
  }

  /** Empty until the question as it now is has been answered. */
  get current(): Item[] {
    return this.#known?.key === this.#key ? this.#known.items : [];
  }

  /** The same, but meanwhile the answer before. */
  get latest(): Item[] {
    return this.#known?.items ?? [];
  }
}
