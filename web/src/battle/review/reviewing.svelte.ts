import { post } from '../../api/http';
import { problemsOf } from '../../api/problem';
import type { Problem, ReviewView, ReviewWanted, Side } from '../../api/types';

const POLL_MS = 300;

/** One side's review, asked about until the game has finished it. Made in a component. */
export class Reviewing {
  view = $state.raw<ReviewView | null>(null);
  problems = $state.raw<Problem[]>([]);
  #attempt = $state(0);

  /** It starts afresh whenever what `subject` reads has changed. */
  constructor(subject: () => { battle: string; side: Side }) {
    $effect(() => {
      const [{ battle, side }, life] = [subject(), new AbortController()];
      void this.#attempt;
      void this.#follow(battle, side, life.signal);
      return () => life.abort();
    });
  }

  retry(): void {
    this.#attempt++;
  }

  async #follow(battle: string, side: Side, ended: AbortSignal): Promise<void> {
    [this.view, this.problems] = [null, []];
    try {
      for (;;) {
        const wanted: ReviewWanted = { side };
        const view = await post<ReviewView>(`battles/${battle}/review`, wanted);
        if (ended.aborted) return;
        this.view = view;
        if (view.mistakes) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        if (ended.aborted) return;
      }
    } catch (error) {
      if (!ended.aborted) this.problems = problemsOf(error);
    }
  }
}
