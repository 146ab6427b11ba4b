import type { Catalog } from '../api/types';
import { t } from '../i18n/language.svelte';
import { offersOf } from '../setup/offers';
import { editionAt } from '../shelf/edition';
import { labelOf, wordsOf } from '../shelf/names';
import { shelfOf } from '../shelf/shelf.svelte';

interface Choice {
  id: string;
  name: string;
}

/** The files of a kind that go with an edition, and then the person's own. */
export function choicesOf(
  kind: 'army' | 'scenario' | 'ruleset',
  catalog: Catalog,
  edition = '',
): Choice[] {
  const usual = { id: '', name: t('shelf-default-rules') };
  const offered = kind === 'ruleset' ? [usual] : offersOf(kind, catalog, editionAt(edition));
  const first = offered.map(({ id, name }) => ({ id, name: wordsOf(name) }));
  const own = shelfOf(kind).items.map(({ id, doc }) => {
    const name = labelOf(doc);
    // A copy of a built-in file starts with its name.
    return { id, name: first.some((it) => it.name === name) ? t('lab-own-file', { name }) : name };
  });
  return [...first, ...own];
}
