import { problemsOf } from '../api/problem';
import type { Problem } from '../api/types';
import { errand } from '../setup/errand.svelte';
import type { ScenarioDoc } from '../shelf/docs';
import { fetchOffered } from '../shelf/files';
import { shelfOf, type Item } from '../shelf/shelf.svelte';
import { recall, remember } from '../storage/memory';

const OF_EVENT = 'event';

/** The scenario whose limits an army is built to: a built-in one, or the person's own. Made in a component. */
export class Limits {
  problems = $state.raw<Problem[]>([]);
  #builtIn = $state.raw<Item<ScenarioDoc>[]>([]);
  #id = $state(errand.to ? OF_EVENT : recall('army-limits'));

  constructor() {
    $effect(() => {
      fetchOffered('scenario').then(
        (scenarios) => ([this.#builtIn, this.problems] = [scenarios, []]),
        (error: unknown) => (this.problems = problemsOf(error)),
      );
    });
  }

  get scenarios(): Item<ScenarioDoc>[] {
    const event = errand.to ? [{ id: OF_EVENT, doc: errand.to.limits }] : [];
    return [...event, ...this.#builtIn, ...shelfOf('scenario').items];
  }

  /** Empty for none. */
  get id(): string {
    const known = this.#id === '' || this.scenarios.some(({ id }) => id === this.#id);
    return (known ? this.#id : this.#builtIn[0]?.id) ?? '';
  }

  set id(id: string) {
    this.#id = id;
    remember('army-limits', id);
  }

  get scenario(): ScenarioDoc | undefined {
    return this.scenarios.find(({ id }) => id === this.id)?.doc;
  }
}
