import { addressOf } from '../../address';
import { problemsOf } from '../../api/problem';
import type { StudyStatus } from '../../api/types';
import { wholeEngine } from '../engine';
import { withoutUpdates } from '../updates.svelte';
import { Sitting } from './sitting';
import * as store from './store';

/** Faults of the device, after which a study can go on. Any other is the study's own. */
const PASSING = ['offline', 'crashed', 'storage-full', 'no-storage', 'newer-storage'];

/** The jobs that want the cores, in order. The first has them. */
const queue: { job: Job; left: Promise<unknown> }[] = [];

/** This page's work on one study, from wherever the store has it to its report. */
export class Job {
  readonly #id: string;
  readonly #life = new AbortController();
  readonly #done: Promise<void>;
  #sitting: Sitting | undefined;
  isOver = false;
  /** What ended it before the study's end. */
  trouble: unknown;

  /**
   * One tab works on a study at a time. With `takeOver` this is that tab at once, and otherwise
   * when the other lets go. Plain http has no locks: there both play, and the store takes the first.
   */
  constructor(id: string, takeOver: boolean, after?: Promise<void>) {
    this.#id = id;
    const { signal } = this.#life;
    let working: Promise<void> | undefined;
    const work = (): Promise<void> =>
      (working = withoutUpdates(this.#work(after)).catch((error) => void (this.trouble = error)));
    const terms = takeOver ? { steal: true } : { signal };
    const locked = navigator.locks?.request(`study ${id}`, terms, work) ?? work();
    this.#done = locked
      .catch(() => this.#life.abort())
      .then(() => working)
      .then(() => void (this.isOver = true));
  }

  /** Resolves once what it has played is kept. */
  stop(): Promise<void> {
    this.#life.abort();
    return this.#done;
  }

  status(study: store.StoredStudy): StudyStatus {
    if (store.isPlayed(study)) return { stage: 'writing' };
    const place = queue.findIndex(({ job }) => job === this);
    if (place > 0) return { stage: 'waiting', ahead: place - 1 };
    const { played, secondsLeft = null } = this.#sitting ?? {};
    const { played: kept, total } = battlesOf(study);
    return { stage: 'playing', played: played ?? kept, total, seconds_left: secondsLeft };
  }

  async #work(after?: Promise<void>): Promise<void> {
    await after;
    for (;;) {
      const study = await store.read(this.#id);
      if (study.end || this.#life.signal.aborted) return;
      const step = store.isPlayed(study) ? this.#report(study) : this.#playInTurn(study);
      await step.catch((error: unknown) => this.#fail(error));
    }
  }

  async #playInTurn(study: store.StoredStudy): Promise<void> {
    const { signal } = this.#life;
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const turn = Promise.race([Promise.all(queue.map((it) => it.left)), stopped]);
    const played = turn.then(async () => {
      if (signal.aborted) return;
      this.#sitting = new Sitting(study);
      await this.#sitting.play(signal);
    });
    const place = { job: this, left: played.catch(() => {}) };
    queue.push(place);
    await played.finally(() => queue.splice(queue.indexOf(place), 1));
  }

  async #report(study: store.StoredStudy): Promise<void> {
    const { signal } = this.#life;
    const results = await store.resultsOf(this.#id);
    if (signal.aborted) return;
    const writer = wholeEngine();
    signal.addEventListener('abort', () => writer.stop());
    // What comes before `/replay` in a link.
    const game = new URL(addressOf('/replay'), location.href).href.replace(/\/replay$/, '');
    const files = results
      ? await writer
          .ask<store.Files>((it) => it.reports(results, game, study.withBattles))
          .finally(() => writer.stop())
      : {};
    const { played, total } = battlesOf(study);
    const end = { stage: 'done', played, total, cut: played < total ? study.cut : null } as const;
    await store.amend(this.#id, (it) => (it.next === study.next ? { end } : null), { files });
  }

  async #fail(error: unknown): Promise<void> {
    if (this.#life.signal.aborted) return;
    const [problem] = problemsOf(error);
    if (!problem || PASSING.includes(problem.code)) throw error;
    // The game was updated while the study was left, and its battles would now go otherwise.
    const change: Partial<store.StoredStudy> =
      problem.code === 'different-studies'
        ? { cut: 'unwatched' }
        : { end: { stage: 'failed', problem } };
    await store.amend(this.#id, () => change);
  }
}

function battlesOf(study: store.StoredStudy): { played: number; total: number } {
  const { next, seeds, battles_per_seed } = study;
  return { played: next * battles_per_seed, total: seeds * battles_per_seed };
}
