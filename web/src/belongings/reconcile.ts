// Bringing a shelf and the server's copy of it to agree. No version that somebody made is dropped.
import type { Belonging } from '../api/types';
import type { Doc } from '../shelf/docs';
import { distinct } from '../shelf/names';
import { newId, type Item, type Removed } from '../shelf/shelf.svelte';
import { markOf } from './mark';

interface Here {
  items: Item<Doc>[];
  removed: Removed[];
  takes: (doc: Doc) => boolean;
}

interface Outcome {
  /** For the shelf, which must have them before the server hears of any change. */
  amended: Map<string, Item<Doc> | null>;
  changes: Belonging[];
}

/** `kept` is all that the server has of this kind. */
export function reconcile(kind: string, here: Here, kept: Belonging[]): Outcome {
  const rows = new Map(kept.map((row) => [row.id, row]));
  const items = new Map(here.items.map((item) => [item.id, item]));
  const { amended, changes }: Outcome = { amended: new Map(), changes: [] };

  function send({ id, doc, seen = [] }: Item<Doc>): void {
    const [value, row] = [JSON.stringify(doc), rows.get(id)];
    // The answer may be lost, and the server then has either version.
    const either = new Set([...seen, markOf(row?.value ?? ''), markOf(value)]);
    amended.set(id, { id, doc, seen: [...either] });
    changes.push({ kind, id, value, revision: row?.revision ?? 0 });
  }

  for (const item of items.values()) if (!rows.has(item.id)) send(item);
  for (const row of kept) {
    const [{ id, value, revision }, item] = [row, items.get(row.id)];
    const [doc, theirs] = [value === null ? null : docIn(value, here), markOf(value ?? '')];
    if (doc === undefined) continue;
    const taken = doc && { id, doc, seen: [theirs], revision };
    if (!item) {
      const isRemoved = here.removed.some((it) => it.id === id && it.seen.includes(theirs));
      if (taken && isRemoved) changes.push({ ...row, value: null });
      else if (taken) amended.set(id, taken);
      continue;
    }
    const [mine, agreed] = [markOf(JSON.stringify(item.doc)), item.seen?.join()];
    // A database that was restored from a backup is behind the browser.
    const isOvertaken = mine === agreed && revision > (item.revision ?? 0);
    if (mine === theirs || isOvertaken) {
      if (agreed !== theirs || revision !== item.revision) amended.set(id, taken);
      continue;
    }
    // Both have changed it. This browser's version is the one being looked at, so it keeps the id.
    const others = [...here.items, ...amended.values()].flatMap((it) => (it ? [it.doc] : []));
    if (doc && !item.seen?.includes(theirs)) send({ id: newId(), doc: distinct(doc, others) });
    send(item);
  }
  return { amended, changes };
}

/** Undefined for a file that this release cannot show, which is left as it is. */
function docIn(value: string, { takes }: Here): Doc | undefined {
  try {
    const doc = JSON.parse(value) as Doc;
    return takes(doc) ? doc : undefined;
  } catch {
    return undefined;
  }
}
