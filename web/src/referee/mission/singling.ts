// Saying "this figure". A goal knows figures only by their tags, so one who is singled out gets a
// profile and a tag of his own in the scenario, both under one key.
import { SIDES } from '../../api/sides';
import type { ProfileDoc, RosterEntry, TroopDoc } from '../../api/types';
import { freshKey } from '../../shelf/keys';
import { profilesIn, type ScenarioDoc } from '../../shelf/docs';
import type { TableDoc } from '../things';
import { boxOf, ranked } from './forces';

const PREFIX = 'this-';

export function isSingled(doc: TableDoc, key: string): boolean {
  return key.startsWith(PREFIX) && !!doc.tags?.[key] && !!doc.profiles?.[key]?.tags?.includes(key);
}

/** Singles out a troop's figure, by his rank in it, and gives his tag. */
export function singleOut(
  doc: ScenarioDoc,
  troop: TroopDoc,
  rank: number,
  { key: kind, profile: { name, look, picture, stats } }: RosterEntry,
  taken: string[],
): string {
  if (isSingled(doc, kind)) return kind;
  const key = freshKey(PREFIX + kind, [...taken, ...Object.keys({ ...doc.tags, ...doc.profiles })]);
  const numbers = JSON.parse(
    JSON.stringify(stats, (_, it: unknown) => it ?? undefined),
  ) as ProfileDoc;
  doc.profiles = {
    ...doc.profiles,
    [key]: { name, look, picture, ...numbers, tags: [...stats.tags, key] },
  };
  doc.tags = { ...doc.tags, [key]: name };
  const box = boxOf(troop);
  if (rank < box.length) Object.assign(troop, ranked(box.with(rank, key)));
  else if (troop.attached) troop.attached.profile = key;
  return key;
}

/** Drops those who were singled out, and are now in no troop and no goal. */
export function forgetUnused(doc: ScenarioDoc): void {
  const used = SIDES.flatMap((side) => [
    ...(doc[side]?.troops ?? []).flatMap(profilesIn),
    ...(doc[side]?.goals ?? []).flatMap((it) => it.who ?? []),
  ]);
  const unused = Object.keys(doc.profiles ?? {}).filter(
    (key) => isSingled(doc, key) && !used.includes(key),
  );
  for (const table of unused.length > 0 ? (['profiles', 'tags'] as const) : []) {
    for (const key of unused) Reflect.deleteProperty(doc[table] ?? {}, key);
    if (Object.keys(doc[table] ?? {}).length === 0) doc[table] = undefined;
  }
}
