import type { ThreatView } from '../api/types';
import { Answered, type Moment } from './answered.svelte';
import type { Session } from './session.svelte';

/** Everybody's threat ranges at the moment on the table, while they are shown. Made in a component. */
export class Threats {
  shown = $state(false);
  readonly #answered: Answered<Moment, ThreatView>;

  constructor(session: Session, moment: () => Moment) {
    this.#answered = new Answered(
      session,
      () => (this.shown ? moment() : null),
      ({ steps }) => session.ask('threats', { type: 'threats', steps }),
    );
  }

  get ranges(): ThreatView[] {
    return this.#answered.current;
  }
}
