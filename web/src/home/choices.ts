// What the form of a new battle has chosen. It is kept with the page's entry in the browser's
// history, so Back and a reload find it as it was left.
import { parameter } from '../address';
import type { Catalog, Side } from '../api/types';
import { usualLevel } from '../setup/levels';
import { known } from '../setup/meeting.svelte';
import { offersOf, usualArmies } from '../setup/offers';
import type { Opponent } from '../setup/start';
import { activeEdition } from '../shelf/active-edition.svelte';
import type { FileKind } from '../shelf/edition';

export interface Choices {
  opponent: Opponent;
  side: Side;
  /** The id of the edition that the scenario and the armies were chosen in. */
  edition?: string;
  scenario: string;
  /** Red's and blue's. */
  armies: [string, string];
  /** Whether a guest may bring figures of his own. */
  ownFigures: boolean;
}

/** The workshop sends a person here with a file of his own. */
export function brought(catalog: Catalog, kind: FileKind): string | undefined {
  return known(catalog, kind, parameter(kind));
}

export function firstChoices(catalog: Catalog): Choices {
  const kept = (history.state as { choices?: Choices } | null)?.choices;
  const { id, current } = activeEdition;
  const idsOf = (kind: FileKind): string[] => offersOf(kind, catalog, current).map((it) => it.id);
  // An edition that has just been picked begins with its own files.
  const isNew =
    (kept?.edition ?? '') !== id && current.armies.length + current.scenarios.length > 0;
  const earlier = isNew ? undefined : kept;
  const chosen = known(catalog, 'scenario', earlier?.scenario) ?? brought(catalog, 'scenario');
  const scenario = chosen ?? idsOf('scenario')[0] ?? '';
  const [red = '', blue = red] = usualArmies(scenario, catalog, current) ?? idsOf('army');
  return {
    opponent: kept && kept.opponent !== 'random' ? kept.opponent : usualLevel(catalog.levels),
    side: kept?.side ?? 'red',
    edition: id,
    scenario,
    armies: [
      known(catalog, 'army', earlier?.armies[0]) ?? brought(catalog, 'army') ?? red,
      known(catalog, 'army', earlier?.armies[1]) ?? blue,
    ],
    ownFigures: kept?.ownFigures ?? false,
  };
}

export function keepChoices(choices: Choices): void {
  history.replaceState({ choices }, '');
}
