import { lookUp, post } from '../api/http';
import { recovering } from '../api/outage';
import type { OwnPages, Rulebook } from '../api/types';
import { editionAt } from '../shelf/edition';
import { nameOf } from '../shelf/names';

/** Whose numbers a book has: a battle's, or an edition's of the shelf. The built-in one has no id. */
export type Source = { battle: string } | { ruleset: string };

export function fetchRulebook(source: Source): Promise<Rulebook> {
  if ('battle' in source) return lookUp(`battles/${source.battle}/rulebook`);
  const { rules } = editionAt(source.ruleset);
  return rules ? recovering(post('ruleset/book', { rules })) : lookUp('rulebook');
}

/** With an edition's chapters and pictures, which a battle's book has already. */
export async function fetchWholeBook(source: Source): Promise<Rulebook> {
  const { ruleset, extras } = editionAt('ruleset' in source ? source.ruleset : '');
  const book = await fetchRulebook(source);
  if (!ruleset || !extras) return book;
  const [name, { pictures, chapters }] = [nameOf(ruleset), extras];
  const imprint = { name: { en: name, ru: name }, pictures, chapters };
  return { ...book, edition: await recovering(post<OwnPages>('edition/pages', imprint)) };
}
