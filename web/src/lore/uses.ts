// Who names an ability, a kind of terrain or a tag, and a file without it.
import type { AbilityDoc, PlainDoc, TerrainDoc } from '../api/types';
import type { Name, ProfileDocs } from '../shelf/docs';
import { sameKey } from '../shelf/keys';
import type { LoreDoc, Table } from './scope';

export interface Holder extends LoreDoc {
  plain?: PlainDoc;
  profiles?: ProfileDocs;
}

export interface Uses {
  /** The profiles and kinds of terrain that can do without it. */
  having: Name[];
  /** The abilities that would mean something else without it. */
  needing: Name[];
}

type Keys = (string | undefined)[] | undefined;

const isIn = (keys: Keys, key: string): boolean => !!keys?.some((it) => it && sameKey(it, key));

function namedBy({ when, deed }: AbilityDoc, table: Table): Keys {
  if (table === 'abilities') return [deed?.grants];
  if (table === 'terrain') return when?.on;
  return [when?.foe, when?.is, deed?.targets].flat();
}

function hadBy({ abilities = [], command, tags }: PlainDoc, table: Table): Keys {
  return { abilities: [...abilities, command?.skill], tags, terrain: [] }[table];
}

/** The plain warrior is left out: his profiles stand for him. */
export function usesOf(doc: Holder, table: Table, key: string): Uses {
  const names = <T extends { name?: Name }>(all: Record<string, T> = {}, keys: (it: T) => Keys) =>
    Object.entries(all).flatMap(([id, it]) => (isIn(keys(it), key) ? [it.name ?? id] : []));
  return {
    having: [
      ...names(doc.profiles, (it) => hadBy({ ...doc.plain, ...it }, table)),
      ...names(doc.terrain, (it: TerrainDoc) => (table === 'abilities' ? it.abilities : [])),
    ],
    needing: names(doc.abilities, (it) => namedBy(it, table)),
  };
}

/** Without the entry alone. A built-in one of its key then shows again. */
export function withoutEntry<T extends LoreDoc>(doc: T, table: Table, key: string): T {
  const rest = Object.entries(doc[table] ?? {}).filter(([it]) => !sameKey(it, key));
  return { ...doc, [table]: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

/** Without the entry, which whoever had it loses. */
export function struckOut<T extends Holder>(doc: T, table: Table, key: string): T {
  const left = structuredClone(withoutEntry(doc, table, key));
  const figures = [left.plain ?? {}, ...Object.values(left.profiles ?? {})];
  const kinds = table === 'abilities' ? Object.values(left.terrain ?? {}) : [];
  if (table === 'terrain') return left;
  for (const holder of [...figures, ...kinds] as PlainDoc[]) {
    const list = holder[table];
    if (list) holder[table] = list.filter((it) => !sameKey(it, key));
    if (table === 'abilities' && isIn([holder.command?.skill], key)) delete holder.command;
  }
  return left;
}
