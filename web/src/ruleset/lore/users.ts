import type { AreaDoc } from '../../api/types';
import { entryIn, type Table } from '../../lore/scope';
import { usesOf, type Holder } from '../../lore/uses';
import type { Doc } from '../../shelf/docs';
import { sameKey } from '../../shelf/keys';
import { labelOf } from '../../shelf/names';
import { shelfOf } from '../../shelf/shelf.svelte';

type File = Doc & Holder & { areas?: AreaDoc[] };

/** The armies, scenarios and positions of this browser that take an entry from their ruleset. */
export function filesUsing(table: Table, key: string): string[] {
  const kinds = ['army', 'scenario', 'position'] as const;
  const files = kinds.flatMap((kind) => shelfOf(kind).items.map((it) => it.doc as File));
  const uses = (file: File): boolean =>
    Object.values(usesOf(file, table, key)).flat().length > 0 ||
    (table === 'terrain' && !!file.areas?.some((it) => sameKey(it.kind, key)));
  return files.filter((it) => !entryIn<unknown>(it[table], key) && uses(it)).map(labelOf);
}
