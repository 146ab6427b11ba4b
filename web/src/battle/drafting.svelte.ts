import { problemsOf } from '../api/problem';
import type { Order, Pointing, Pose, Request, Verdict } from '../api/types';
import { distance } from '../table/geometry';
import type { Session } from './session.svelte';

/** An order being put together: a stand held over a point, or an order edited in the panel. */
type Draft =
  | {
      kind: 'placing';
      pointing: Pointing;
      /** Whether it stays when the pointer moves on. */
      pinned: boolean;
    }
  | { kind: 'order'; order: Order };

/** Keeps the engine's verdict on a draft current: one question in flight, and the latest wins. */
export class Drafting {
  draft = $state.raw<Draft | null>(null);
  #judged = $state.raw<{ draft: Draft; verdict: Verdict } | null>(null);
  #asking: Promise<void> | null = null;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get verdict(): Verdict | null {
    return this.draft ? (this.#judged?.verdict ?? null) : null;
  }

  get pointing(): Pointing | null {
    return this.draft?.kind === 'placing' ? this.draft.pointing : null;
  }

  /** Whether it waits for the player's word, rather than following the pointer. */
  get pinned(): boolean {
    return this.draft !== null && (this.draft.kind === 'order' || this.draft.pinned);
  }

  /** Whether the verdict is still on an earlier draft. */
  get pending(): boolean {
    return this.pinned && this.draft !== this.#judged?.draft;
  }

  /** Where to draw the held stand. Unless the engine moved it, it keeps up with the pointer. */
  get ghost(): Pose | null {
    const [pointing, asked, to] = [this.pointing, this.#judged?.draft, this.verdict?.to];
    if (!pointing || !to || asked?.kind !== 'placing') return null;
    const free = distance(asked.pointing.at, to.at) < 0.001;
    return { at: free ? pointing.at : to.at, facing: pointing.facing ?? to.facing };
  }

  set(draft: Draft | null): void {
    if (draft?.kind !== this.draft?.kind) this.#judged = null;
    this.draft = draft;
    if (draft) this.#asking ??= this.#ask().finally(() => (this.#asking = null));
  }

  /** The verdict on the draft as it now is. */
  async settled(): Promise<Verdict | null> {
    await this.#asking;
    return this.verdict;
  }

  async #ask(): Promise<void> {
    for (let draft = this.draft; draft && draft !== this.#judged?.draft; draft = this.draft) {
      const request: Request =
        draft.kind === 'order'
          ? { type: 'suppose', order: draft.order }
          : { type: 'point', ...draft.pointing };
      const started = performance.now();
      const verdict = await this.#session.ask('verdict', request).catch(refused);
      // Read by the benchmark of how soon a verdict arrives.
      performance.clearMeasures('verdict');
      performance.measure('verdict', { start: started });
      if (this.draft?.kind === draft.kind) this.#judged = { draft, verdict };
    }
  }
}

function refused(error: unknown): Verdict {
  return {
    order: null,
    refusal: problemsOf(error)[0] ?? null,
    to: null,
    cost: null,
    charge: null,
    manner: null,
    parting_blow: null,
    changes: null,
    actions_left: null,
    is_last: false,
    crowded_out: 0,
    strays: [],
    move_open: false,
    catches: [],
    attack: null,
    deed: null,
    replies: [],
    serves: false,
  };
}
