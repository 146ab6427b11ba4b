import { connection } from '#connection';
import { call, post } from '../api/http';
import { problemsOf } from '../api/problem';
import type { Problem, StudyStatus, Text } from '../api/types';

const POLL_MS = 500;
const RETRY_MS = 3000;

/** A study. It is followed to its end, whatever page of the game is open meanwhile. */
export class Study {
  readonly id: string;
  status = $state.raw<StudyStatus | null>(null);
  /** Why the status may be out of date, or a file was not saved. */
  problems = $state.raw<Problem[]>([]);
  /** Which of the report's battles was last opened, to come back to. */
  watched: number | null = null;
  #report: Promise<Text> | null = null;

  constructor(id: string, onend: () => void) {
    this.id = id;
    void this.#follow().then(onend);
  }

  get over(): boolean {
    return this.status?.stage === 'done' || this.status?.stage === 'failed';
  }

  /** The body of its report, as HTML in each language. */
  report(): Promise<Text> {
    this.#report ??= call<Text>(`studies/${this.id}/report.json`);
    this.#report.catch(() => (this.#report = null));
    return this.#report;
  }

  /** Hands the person one of its files. */
  async save(name: string): Promise<void> {
    this.problems = await connection.save(`studies/${this.id}/${name}`).then(() => [], problemsOf);
  }

  cancel(): Promise<void> {
    return this.#note(post(`studies/${this.id}/cancel`, {}));
  }

  async #follow(): Promise<void> {
    for (;;) {
      await this.#note(call(`studies/${this.id}`));
      if (this.over) return;
      const pause = this.problems.length > 0 ? RETRY_MS : POLL_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  async #note(asked: Promise<StudyStatus>): Promise<void> {
    try {
      const status = await asked;
      // The answer to a poll may come after that to a later cancel.
      if (!this.over) this.status = status;
      this.problems = [];
    } catch (error) {
      const problems = problemsOf(error);
      const gone = problems.find(({ code }) => code === 'no-such-study');
      if (gone) this.status = { stage: 'failed', problem: gone };
      this.problems = gone ? [] : problems;
    }
  }
}
