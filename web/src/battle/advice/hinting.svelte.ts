import { fetchHint } from '../../api/http';
import type { Hint, Plan } from '../../api/types';
import type { UnitControls } from '../controls.svelte';
import type { ChangeSender } from '../sender.svelte';
import type { Session, Told } from '../session.svelte';

/** Asking the computer what it would do, and doing it. */
export class Hinting {
  #hint = $state.raw<Hint | null>(null);
  /** The version that a hint is being waited for at. */
  #asked = $state<number | null>(null);
  readonly #session: Session;
  readonly #told: () => Told;
  readonly #controls: UnitControls;
  readonly #sender: ChangeSender;

  constructor(session: Session, told: () => Told, controls: UnitControls, sender: ChangeSender) {
    this.#session = session;
    this.#told = told;
    this.#controls = controls;
    this.#sender = sender;
  }

  /** Whether this battle has hints at all. A lesson has its coach instead. */
  get offered(): boolean {
    const { brief, now } = this.#told();
    return brief.seats.length > 0 && !brief.players.includes('guest') && !now.lesson;
  }

  get possible(): boolean {
    return this.offered && this.#controls.ready.length > 0;
  }

  get waiting(): boolean {
    return this.#asked === this.#told().now.version;
  }

  /** The hint, unless the battle has moved on or the player is busy with something else. */
  get plan(): Plan | null {
    const [hint, { unit, drafting }] = [this.#hint, this.#controls];
    const fresh = hint?.version === this.#told().now.version && this.possible;
    return fresh && hint.plan.unit === unit && !drafting.pinned ? hint.plan : null;
  }

  async ask(): Promise<void> {
    if (!this.possible || this.waiting) return;
    const { version } = this.#told().now;
    const wanted = (): boolean => this.#asked === version && this.waiting && this.possible;
    this.#asked = version;
    try {
      const hint = await fetchHint(this.#session.id, this.#session.ticket.seat ?? '', version);
      if (!wanted()) return;
      this.#hint = hint;
      await this.#controls.select(hint.plan.unit);
    } catch (error) {
      if (wanted()) this.#sender.report(error);
    } finally {
      if (this.#asked === version) this.#asked = null;
    }
  }

  dismiss(): void {
    [this.#hint, this.#asked] = [null, null];
  }

  async follow(): Promise<void> {
    if (this.plan) await this.#controls.give(...this.plan.orders);
  }
}
