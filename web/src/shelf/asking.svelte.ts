import { post } from '../api/http';
import { serverBack } from '../api/outage';
import { isOffline, problemsOf } from '../api/problem';
import type { Problem } from '../api/types';

/**
 * The game's answer to a request that changes as someone types. One question is in flight at a
 * time, and the latest wins. Make it while a component is being set up. A request of null asks
 * nothing. One that finds no server is asked again when that is back.
 */
export class Asking<T> {
  /** The last answer, which stays while the next is awaited. */
  answer = $state.raw<T | null>(null);
  /** Why the last question got no answer. */
  problems = $state.raw<Problem[]>([]);
  #settled = $state.raw<unknown>();
  #busy = $state(false);
  readonly #request: () => unknown;

  constructor(path: string, request: () => unknown) {
    const latest = $derived(request());
    this.#request = () => latest;
    $effect(() => {
      if (!this.#busy && !this.current) void this.#ask(path, latest);
    });
  }

  /** Whether the answer is to the request as it now stands. */
  get current(): boolean {
    return this.#request() === null || this.#settled === this.#request();
  }

  async #ask(path: string, request: unknown): Promise<void> {
    this.#busy = true;
    try {
      this.answer = await post<T>(path, request);
      this.problems = [];
    } catch (error) {
      this.problems = problemsOf(error);
      if (isOffline(error)) void serverBack().then(() => (this.#settled = undefined));
    }
    this.#settled = request;
    this.#busy = false;
  }
}
