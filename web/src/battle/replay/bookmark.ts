// Where a replay stands, kept in the address as `?replay=LINE`, with `&review` while that is open.
import { amendAddress, here } from '../../address';

export interface Bookmark {
  place: number;
  reviewing: boolean;
}

/** Safari refuses more than 100 changes of the address in ten seconds. */
const PAUSE_MS = 150;
let writtenAt = -Infinity;

/** Null outside a replay. */
export function bookmarkInAddress(): Bookmark | null {
  const query = new URLSearchParams(here().search);
  if (!query.has('replay')) return null;
  return { place: Math.trunc(Number(query.get('replay'))) || 0, reviewing: query.has('review') };
}

/** Writes it soon. Returns the way to call that off. */
export function keepBookmark(bookmark: Bookmark | null): () => void {
  const wait = Math.max(0, writtenAt + PAUSE_MS - performance.now());
  const timer = setTimeout(() => write(bookmark), wait);
  return () => clearTimeout(timer);
}

function write(bookmark: Bookmark | null): void {
  const query = new URLSearchParams(here().search);
  for (const key of ['replay', 'review']) query.delete(key);
  if (bookmark) query.set('replay', String(bookmark.place));
  if (bookmark?.reviewing) query.set('review', '');
  const search = `?${query}`.replace(/\?$/, '');
  if (search === here().search) return;
  amendAddress({ search });
  writtenAt = performance.now();
}
