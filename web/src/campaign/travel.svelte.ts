import { call, createBattle, post } from '../api/http';
import { problemsOf } from '../api/problem';
import type { ChapterView, Journey, JourneyStep, JourneyView, Problem } from '../api/types';
import { router } from '../router.svelte';
import { Asking } from '../shelf/asking.svelte';
import { Edition, editions } from '../shelf/edition';
import { same } from '../shelf/revert';
import { copyOf, shelfOf } from '../shelf/shelf.svelte';

export const journeys = shelfOf('campaign');

/** One campaign under way. The game works out each step, and this saves it. Made in a component. */
export class Travel {
  readonly id: string;
  /** Why the last step was refused. */
  problems = $state.raw<Problem[]>([]);
  #stepping = $state(false);
  readonly #asking: Asking<JourneyView>;

  constructor(id: string) {
    this.id = id;
    this.#asking = new Asking('campaign/step', () =>
      this.journey ? { journey: this.journey } : null,
    );
  }

  /** As it is saved. The view is a moment behind it. */
  get journey(): Journey | undefined {
    return journeys.get(this.id);
  }

  get view(): JourneyView | null {
    return this.#asking.answer;
  }

  /** Why there is no view. */
  get faults(): Problem[] {
    return this.#asking.problems;
  }

  get busy(): boolean {
    return this.#stepping || !this.#asking.current;
  }

  change(edit: (journey: Journey) => void): void {
    const journey = copyOf(this.#stored());
    if (!journey) return;
    edit(journey);
    journeys.save(this.id, journey);
  }

  take(step: JourneyStep): Promise<void> {
    return this.#advance(() => Promise.resolve(step));
  }

  /** Makes the chapter's battle, and goes to it. */
  async march(): Promise<void> {
    await this.#advance(async () => ({ step: 'march', battle: await this.#makeBattle() }));
    const { stage } = this.journey ?? {};
    if (stage?.at === 'battle') router.go(`/battle/${stage.battle}`);
  }

  /** Takes the result of its battle, if that is over. */
  settle(battle: string): Promise<void> {
    return this.#advance(async () => {
      // Only an unfinished battle's record says who plays it.
      const record = await call<{ play?: unknown }>(`battles/${battle}/record`);
      return record.play ? null : { step: 'settle', record: JSON.stringify(record) };
    });
  }

  #stored(): Journey | null {
    return journeys.read().find((it) => it.id === this.id)?.doc ?? null;
  }

  /** A step's whole effect is one write, which is dropped if another tab has got there first. */
  async #advance(stepOf: () => Promise<JourneyStep | null>): Promise<void> {
    const { journey, busy } = this;
    if (!journey || busy) return;
    [this.#stepping, this.problems] = [true, []];
    try {
      const after = await post<JourneyView>('campaign/step', { journey, step: await stepOf() });
      if (same(this.#stored(), journey)) journeys.save(this.id, after.journey);
    } catch (error) {
      this.problems = problemsOf(error);
    }
    this.#stepping = false;
  }

  async #makeBattle(): Promise<string> {
    const { army, enemy, scenario, opponent, journey } = this.view as JourneyView;
    const file = (doc: object): { file: string } => ({ file: JSON.stringify(doc) });
    const rules = journey.edition?.[0] ?? null;
    // A journey keeps no pictures, so it has them for as long as its edition is on the shelf.
    const source = editions.items.map((it) => new Edition(it.doc)).find((it) => it.rules === rules);
    const muster = {
      scenario: file(scenario),
      armies: [file(army), file(enemy)] as [{ file: string }, { file: string }],
      rules,
      edition: source?.extras ?? null,
    };
    return (await createBattle({ from: { muster }, players: ['person', { computer: opponent }] }))
      .id;
  }
}

export function chapterOf(
  { chapters, journey }: JourneyView,
  id = journey.chapter,
): ChapterView | undefined {
  return chapters.find((it) => it.id === id);
}
