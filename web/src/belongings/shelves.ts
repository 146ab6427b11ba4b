// Adding a file's armies, editions, scenarios, positions and campaigns to a person's own.
import { post } from '../api/http';
import { isOffline } from '../api/problem';
import type { Problem } from '../api/types';
import type { Doc, EditionDoc, Kind } from '../shelf/docs';
import { Edition } from '../shelf/edition';
import { base64Of } from '../shelf/files';
import { distinct, essenceOf } from '../shelf/names';
import { same } from '../shelf/revert';
import { newId, shelfOf, type Item, type Shelf } from '../shelf/shelf.svelte';
import { damaged } from './file';
import { patiently } from './patience';

/** Those that the shelf has nothing equal to. */
export function newTo(kind: Kind, items: Item<Doc>[]): Item<Doc>[] {
  const own = new Set(
    shelfOf(kind)
      .read()
      .map(({ doc }) => essenceOf(doc)),
  );
  return items.filter(({ doc }) => !own.has(essenceOf(doc)));
}

/** Work in progress has faults, but none of a shape that no editor could have made, or could show. */
export async function checkShape(kind: Kind, doc: Doc): Promise<void> {
  const { contents, ...file } = doc as EditionDoc;
  if (kind === 'ruleset' && contents) {
    const { armies, scenarios } = new Edition({ ...file, contents });
    for (const it of armies) await checkShape('army', it.doc);
    for (const it of scenarios) await checkShape('scenario', it.doc);
    return checkShape(kind, file);
  }
  if (kind === 'campaign') {
    const looked = patiently(() => post('campaign/step', { journey: doc }));
    return void (await looked.catch((error) =>
      Promise.reject(isOffline(error) ? error : damaged()),
    ));
  }
  const base64 = await base64Of(new Blob([JSON.stringify(doc)]));
  const opened = await patiently(() =>
    post<{ doc: Doc | null; errors: Problem[] }>(`files/${kind}`, { base64, rules: null }),
  );
  const isMisshapen = opened.errors.some(({ code }) => ['wrong-type', 'too-deep'].includes(code));
  if (isMisshapen && !same(opened.doc, doc)) throw damaged();
}

/** Says how many were added, and notes in `ids` which of his files each of the items now is. */
export function addFiles(kind: Kind, items: Item<Doc>[], ids: Map<string, string>): number {
  const shelf = shelfOf(kind) as Shelf<Doc>;
  const own = shelf.read();
  const equals = new Map(own.map(({ id, doc }) => [essenceOf(doc), id]));
  const [docs, added] = [own.map(({ doc }) => doc), new Map<string, Item<Doc>>()];
  for (const item of items) {
    const equal = equals.get(essenceOf(item.doc));
    // Its old id may be another version's, here or on the owner's server.
    const id = equal ?? newId();
    ids.set(item.id, id);
    if (equal) continue;
    const doc = distinct(item.doc, docs);
    docs.push(doc);
    added.set(id, { id, doc });
  }
  shelf.amend(added);
  return added.size;
}
