// The armies and scenarios that go with an edition: its own, and the built-in ones that fit it.
import type { Catalog } from '../api/types';
import type { Name, ScenarioDoc } from '../shelf/docs';
import type { Edition, FileKind } from '../shelf/edition';
import { shelfOf } from '../shelf/shelf.svelte';

export interface Offer {
  id: string;
  name: Name;
  about?: Name | undefined;
}

export function offersOf(kind: FileKind, catalog: Catalog, edition: Edition): Offer[] {
  const own = edition.files(kind).map(({ id, doc }) => ({ ...doc, id }));
  const armies = catalog.armies.filter(({ id, units }) =>
    edition.offers(
      'army',
      id,
      units.flatMap(({ keys }) => keys),
    ),
  );
  const scenarios = catalog.scenarios.filter(({ id }) => edition.offers('scenario', id));
  return [...own, ...(kind === 'army' ? armies : scenarios)];
}

/** Red's and blue's, if the scenario is an author's and its sides get armies that are on offer. */
export function usualArmies(
  scenario: string,
  catalog: Catalog,
  edition: Edition,
): [string, string] | undefined {
  const doc: ScenarioDoc | undefined =
    shelfOf('scenario').get(scenario) ?? edition.file('scenario', scenario);
  const offered = offersOf('army', catalog, edition).map(({ id }) => id);
  const [red, blue] = [doc?.red, doc?.blue].map((side) => {
    const named = side?.army ?? doc?.army ?? (doc && edition.armies[0]?.id);
    return offered.find((id) => id === named);
  });
  return red && blue ? [red, blue] : undefined;
}
