import { untrack } from 'svelte';
import { problemsOf } from '../../api/problem';
import { inheritSeat, keepSeat } from '../../api/seats';
import type { Problem } from '../../api/types';
import { router } from '../../router.svelte';
import type { Session, Told } from '../session.svelte';
import { pathTo } from './links';

/** Offering a rematch, answering an offer, and following it. Made in a component. */
export class Rematching {
  problems = $state.raw<Problem[]>([]);
  /** Only someone who is waiting for it is taken there; one who comes back gets a link. */
  #wanted = false;
  readonly #session: Session;
  readonly #told: () => Told;

  constructor(session: Session, told: () => Told) {
    this.#session = session;
    this.#told = told;
    $effect(() => this.#follow());
  }

  /** Whose offer is open, for someone who has a seat. */
  get offer(): 'mine' | 'theirs' | null {
    const [side, { seats }] = [this.#session.attendance?.offer, this.#told().brief];
    if (!side || seats.length === 0) return null;
    return seats.includes(side) ? 'mine' : 'theirs';
  }

  /** Whether the opponent turned the last offer down. */
  get declined(): boolean {
    const side = this.#session.attendance?.declined;
    return !!side && !this.#told().brief.seats.includes(side);
  }

  send(type: 'rematch' | 'decline'): void {
    [this.#wanted, this.problems] = [type === 'rematch', []];
    this.#session.request({ type }).catch((error) => (this.problems = problemsOf(error)));
  }

  #follow(): void {
    const [rematch, { seat }] = [this.#session.attendance?.rematch, this.#session.ticket];
    if (!rematch) {
      this.#wanted ||= this.offer === 'mine';
      return;
    }
    if (seat && untrack(() => this.#told().brief.seats.length > 0)) inheritSeat(rematch, seat);
    if (!this.#wanted) return;
    // Another tab may hold the other side's seat.
    if (seat) keepSeat(rematch, seat);
    router.go(pathTo(rematch));
  }
}
