import type { ArmyAppraisal, Problem, ProfileView } from '../api/types';
import { say } from '../i18n/language.svelte';
import { activeEdition } from './active-edition.svelte';
import { Asking } from './asking.svelte';
import type { ArmyDoc, ScenarioDoc } from './docs';

interface Conditions {
  scenario?: () => ScenarioDoc | undefined;
  /** The text of a ruleset, or null for the default one. Without this, the rules in use. */
  rules?: () => string | null;
}

/** What the game says of an army as it changes. */
export class Appraising extends Asking<ArmyAppraisal> {
  constructor(army: () => ArmyDoc | undefined, { scenario, rules }: Conditions = {}) {
    const text = $derived(army() && JSON.stringify(army()));
    super('army', () =>
      text
        ? {
            army: text,
            rules: rules ? rules() : activeEdition.rules,
            scenario: JSON.stringify(scenario?.()),
          }
        : null,
    );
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
