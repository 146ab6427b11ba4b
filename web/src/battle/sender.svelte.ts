import { problemsOf } from '../api/problem';
import type { Act, Order, Problem, Request, Wanted } from '../api/types';
import type { Session, Told } from './session.svelte';

type Unversioned<T> = T extends { version: number } ? Omit<T, 'version'> : never;
type Change = Unversioned<Request>;

/** Carries changes to the game, one at a time, and brings back its answer. Made in a component. */
export class ChangeSender {
  /** Why the last thing asked for was refused. */
  problem = $state.raw<Problem | null>(null);
  /** The last change, if the connection failed before it was answered. */
  #unanswered = $state.raw<{ change: Change; version: number } | null>(null);
  /** Something done at a real table that waits for its dice to be typed in. */
  diceWanted = $state.raw<{ act: Act; wanted: Wanted[] } | null>(null);
  /** The version that the last change led to, which may not have arrived yet. */
  #awaited = $state(0);
  #sending = $state(false);
  readonly #session: Session;
  readonly #told: () => Told;

  constructor(session: Session, told: () => Told) {
    this.#session = session;
    this.#told = told;
    $effect(() => {
      // A restarted server counts versions from the beginning.
      if (session.welcomes > 1) [this.#awaited, this.problem] = [0, null];
    });
    $effect(() => {
      if (this.problem?.code === 'clocks-paused' && !told().now.clocks?.paused) this.problem = null;
    });
  }

  /** Whether a change is on its way, so that what is on screen is about to change. */
  get busy(): boolean {
    return this.#sending || this.#told().now.version < this.#awaited;
  }

  /** What the game did not get. A battle that has moved on shows that it came after all. */
  get undelivered(): 'order' | 'resign' | null {
    const [sent, { now }] = [this.#unanswered, this.#told()];
    if (sent?.change.type === 'resign') return now.turn && 'resign';
    return sent?.version === now.version ? 'order' : null;
  }

  forgetUndelivered(): void {
    this.#unanswered = null;
  }

  /** Asks for a change to the battle as it is on screen. A second press meanwhile is dropped. */
  async send(change: Change): Promise<boolean> {
    return !this.busy && this.#deliver(change, this.#told().now.version);
  }

  /**
   * Gives orders one after another, until one is refused or waits for its dice. After the last, the
   * game may end the activation.
   */
  async give(orders: Order[]): Promise<void> {
    const [first, ...rest] = orders.map((it) => this.#changeFor(it, it === orders.at(-1)));
    let done = !!first && (await this.send(first));
    for (const change of rest) done &&= await this.#deliver(change, this.#awaited);
  }

  /** Shows why a request failed. */
  report(error: unknown): void {
    this.problem = problemsOf(error)[0] ?? null;
  }

  #changeFor(order: Order, auto_end: boolean): Change {
    return this.#told().brief.real_table
      ? { type: 'act', act: { order }, dice: [], auto_end }
      : { type: 'order', order, auto_end };
  }

  async #deliver(change: Change, version: number): Promise<boolean> {
    [this.#sending, this.problem, this.#unanswered] = [true, null, null];
    try {
      const answer = await this.#session.request({ ...change, version });
      if ('done' in answer) this.#awaited = answer.done;
      this.diceWanted =
        'wanted' in answer && 'act' in change ? { act: change.act, ...answer } : null;
      return 'done' in answer;
    } catch (error) {
      this.diceWanted = null;
      if (problemsOf(error)[0]?.code === 'offline') this.#unanswered = { change, version };
      else this.report(error);
      return false;
    } finally {
      this.#sending = false;
    }
  }
}
