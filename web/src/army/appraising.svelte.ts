import type { ArmyAppraisal, Problem, ProfileView } from '../api/types';
import { say } from '../i18n/language.svelte';
import { activeRules } from '../shelf/active-rules.svelte';
import { Asking } from '../shelf/asking.svelte';
import type { ArmyDoc, ScenarioDoc } from '../shelf/docs';

/** What the server says of an army as it changes, under the rules in use. */
export class Appraising extends Asking<ArmyAppraisal> {
  constructor(army: () => ArmyDoc, scenario?: () => ScenarioDoc | undefined) {
    const text = $derived(JSON.stringify(army()));
    super('army', () => ({
      army: text,
      rules: activeRules.text,
      scenario: JSON.stringify(scenario?.()),
    }));
  }

  /** Every fault but the scenario's. */
  get faults(): Problem[] {
    const { errors = [], units = [] } = this.answer ?? {};
    return [...this.problems, ...errors, ...units.flatMap((unit) => unit.errors)];
  }

  get legal(): boolean {
    return this.answer !== null && this.faults.length === 0;
  }

  profile(key: string | undefined): ProfileView | undefined {
    return this.answer?.profiles.find(([known]) => known === key)?.[1];
  }

  /** A profile that is missing goes by its key. */
  nameOf(key: string): string {
    return say(this.profile(key)?.name) || key;
  }
}

/** The lines are those of a file that the person never sees. */
export function unlined(problems: Problem[] = []): Problem[] {
  return problems.map((problem) => ({ ...problem, line: null }));
}
