// The battles of this device, in IndexedDB. Lessons and replays last only as long as the page.
import type { DBSchema } from 'idb';
import { Refusal } from '../api/problem';
import type { Kept, Listing } from '../api/types';
import { indexedDatabase } from './indexed-db';

/** A battle without its bulk, so that a list reads little. */
type Head = Omit<Kept, 'saved'> & { changed: number };

interface Schema extends DBSchema {
  heads: { key: string; value: Head; indexes: { changed: number } };
  saved: { key: string; value: string };
}

const NAME = 'brick-conquest';
const VERSION = 1;
const STORES = ['heads', 'saved'] as const;
const PAGE = 200;

const unstored = new Map<string, Kept>();
/** A channel does not hear itself, so this page's lines are told apart from other tabs'. */
const otherTabs = new BroadcastChannel(NAME);

const stored = indexedDatabase<Schema>(NAME, VERSION, (database) => {
  database.createObjectStore('heads', { keyPath: 'id' }).createIndex('changed', 'changed');
  database.createObjectStore('saved');
});

export async function find(id: string): Promise<Kept | undefined> {
  return (
    unstored.get(id) ??
    stored(async (database) => {
      const reading = database.transaction(STORES);
      const [head, saved] = await Promise.all([
        reading.objectStore('heads').get(id),
        reading.objectStore('saved').get(id),
      ]);
      return head && saved ? { ...head, saved } : undefined;
    })
  );
}

export async function read(id: string): Promise<Kept> {
  const kept = await find(id);
  if (!kept) throw Refusal.local('no-such-battle');
  return kept;
}

/**
 * Keeps all of the games or none, and resolves once they are on disk. With `replacing`, the first
 * takes the place of that version of itself; it gives false if another tab has got there first.
 */
export async function keep(games: Kept[], replacing?: number): Promise<boolean> {
  const [first] = games;
  if (!first?.stored) {
    for (const game of games) unstored.set(game.id, game);
    return true;
  }
  const isKept = await stored(async (database) => {
    const writing = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const [heads, bulk] = [writing.objectStore('heads'), writing.objectStore('saved')];
    async function write(): Promise<boolean> {
      if ((await heads.get(first?.id ?? ''))?.version !== replacing) return false;
      for (const { saved, ...head } of games) {
        await heads.put({ ...head, changed: Date.now() });
        await bulk.put(saved, head.id);
      }
      return true;
    }
    return (await Promise.all([write(), writing.done]))[0];
  });
  if (isKept) otherTabs.postMessage(first.id);
  return isKept;
}

export async function erase(id: string): Promise<void> {
  if (unstored.delete(id)) return;
  await stored(async (database) => {
    const writing = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    await Promise.all([...STORES.map((it) => writing.objectStore(it).delete(id)), writing.done]);
  });
  otherTabs.postMessage(id);
}

/** A page of them, the latest change first. */
export async function list(skip = 0): Promise<Listing> {
  const heads = (
    await stored((database) => database.getAllFromIndex('heads', 'changed'))
  ).reverse();
  const battles = heads
    .slice(skip, skip + PAGE)
    .map(({ listed, changed }) => ({ ...listed, updated: Math.floor(changed / 1000) }));
  return { battles, more: heads.length > skip + PAGE };
}

/** Calls back whenever another tab has changed or deleted a battle. */
export function follow(id: string, changed: () => void, signal: AbortSignal): void {
  otherTabs.addEventListener('message', ({ data }) => data === id && changed(), { signal });
}
