import { recall, remember } from '../storage/memory';
import { shelfOf } from './shelf.svelte';

/** The ruleset that the army builder, the referee and new battles go by. */
class ActiveRules {
  #id = $state(recall('active-rules') ?? '');

  /** Of the ruleset shelf; empty for the default rules. */
  get id(): string {
    return shelfOf('ruleset').get(this.#id) ? this.#id : '';
  }

  set id(id: string) {
    this.#id = id;
    remember('active-rules', id);
  }

  /** Whether any rules, if only the default ones, have been picked in this browser. */
  get isPicked(): boolean {
    return recall('active-rules') !== null;
  }

  /** The text of its file, as the game takes it; null for the default rules. */
  get text(): string | null {
    return shelfOf('ruleset').textOf(this.#id);
  }
}

export const activeRules = new ActiveRules();
