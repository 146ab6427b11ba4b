import { lookUp, post } from '../api/http';
import { recovering } from '../api/outage';
import type { Rulebook } from '../api/types';
import { shelfOf } from '../shelf/shelf.svelte';

/** Whose numbers a book has: a battle's, or a ruleset's of the shelf. The default has no id. */
export type Source = { battle: string } | { ruleset: string };

export function fetchRulebook(source: Source): Promise<Rulebook> {
  if ('battle' in source) return lookUp(`battles/${source.battle}/rulebook`);
  const rules = shelfOf('ruleset').textOf(source.ruleset);
  return rules ? recovering(post('ruleset/book', { rules })) : lookUp('rulebook');
}
