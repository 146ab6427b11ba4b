import type { RulesetDoc } from '../shelf/docs';
import { sameKey } from '../shelf/keys';
import { copyOf } from '../shelf/shelf.svelte';

/** A file's own abilities, kinds of terrain and tags. */
export type LoreDoc = Pick<RulesetDoc, 'abilities' | 'terrain' | 'tags'>;
export type Table = keyof LoreDoc;

const TABLES = ['abilities', 'terrain', 'tags'] as const;

/**
 * Where an editor's work belongs. An editor hands back only the entries that it `made`, so that
 * closing it leaves nothing behind, and saving it undoes nothing that another tab did.
 */
export interface Scope {
  /** The text of a ruleset, or null for the default one. */
  rules: string | null;
  /** The file that gets the entries, which may be that ruleset. */
  own: LoreDoc;
}

export function withLore<T extends LoreDoc>(doc: T, made: LoreDoc): T {
  const tables = TABLES.filter((it) => made[it]).map((it) => [it, { ...doc[it], ...made[it] }]);
  return { ...doc, ...(Object.fromEntries(tables) as LoreDoc) };
}

export function within({ rules, own }: Scope, made: LoreDoc): Scope {
  return { rules, own: withLore(own, made) };
}

/** The keys of a request that say so to the game. */
export function asRequest({ rules, own }: Scope): { rules: string | null; lore: string } {
  const { abilities, terrain, tags } = own;
  return { rules, lore: JSON.stringify({ abilities, terrain, tags }) };
}

/** An entry with its key as the file spells it. */
export function entryIn<T>(
  table: Record<string, T> | undefined,
  key: string,
): [string, T] | undefined {
  return Object.entries(table ?? {}).find(([it]) => sameKey(it, key));
}

/** Without the lists and tables that say nothing. */
export function tidied<T extends object>(doc: T): T {
  const pairs = Object.entries(copyOf(doc) as Record<string, unknown>).flatMap(([key, value]) => {
    if (typeof value !== 'object' || !value) return [[key, value]];
    const kept = Array.isArray(value) ? (value as unknown[]) : tidied(value);
    return Object.keys(kept).length > 0 ? [[key, kept]] : [];
  });
  return Object.fromEntries(pairs) as T;
}
