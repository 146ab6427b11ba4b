// What the form of a new battle has chosen. It is kept with the page's entry in the browser's
// history, so Back and a reload find it as it was left.
import { parameter } from '../address';
import type { Catalog, Side } from '../api/types';
import { usualLevel, type Opponent } from '../setup/start';
import { shelfOf } from '../shelf/shelf.svelte';

export interface Choices {
  opponent: Opponent;
  side: Side;
  scenario: string;
  /** Red's and blue's. */
  armies: [string, string];
  /** Whether a guest may bring figures of his own. */
  ownFigures: boolean;
}

type Kind = 'army' | 'scenario';

/** The id, unless its file has been deleted. */
function known(catalog: Catalog, kind: Kind, id: string | null | undefined): string | undefined {
  const builtin = (kind === 'army' ? catalog.armies : catalog.scenarios).some((it) => it.id === id);
  return id && (builtin || shelfOf(kind).get(id)) ? id : undefined;
}

/** The workshop sends a person here with a file of his own. */
export function brought(catalog: Catalog, kind: Kind): string | undefined {
  return known(catalog, kind, parameter(kind));
}

export function firstChoices(catalog: Catalog): Choices {
  const kept = (history.state as { choices?: Choices } | null)?.choices;
  const [red = '', blue = ''] = catalog.armies.map(({ id }) => id);
  const scenario = known(catalog, 'scenario', kept?.scenario) ?? brought(catalog, 'scenario');
  return {
    opponent: kept?.opponent ?? usualLevel(catalog.levels),
    side: kept?.side ?? 'red',
    scenario: scenario ?? catalog.scenarios[0]?.id ?? '',
    armies: [
      known(catalog, 'army', kept?.armies[0]) ?? brought(catalog, 'army') ?? red,
      known(catalog, 'army', kept?.armies[1]) ?? blue,
    ],
    ownFigures: kept?.ownFigures ?? false,
  };
}

export function keepChoices(choices: Choices): void {
  history.replaceState({ choices }, '');
}
