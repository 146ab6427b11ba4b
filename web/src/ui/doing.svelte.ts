import { problemsOf } from '../api/problem';
import type { Problem } from '../api/types';

/** One request at a time, and why the last was refused. */
export class Doing {
  busy = $state(false);
  problems = $state.raw<Problem[]>([]);

  /** Gives whether it was done. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.problems = await work()
      .then(() => [], problemsOf)
      .finally(() => (this.busy = false));
    return this.problems.length === 0;
  }
}
