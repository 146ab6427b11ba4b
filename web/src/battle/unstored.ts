// A server keeps lessons and the lab's replays only in memory. The browser holds what makes each anew.
import { createBattle, post } from '../api/http';
import type { Created, NewBattle, Order } from '../api/types';
import { unpack } from '../army/link';
import { StoredList } from '../storage/list.svelte';

/** `packed` is a record as a link holds it. */
export type Origin = { lesson: string; orders: Order[] } | { packed: string };

const MOST_KEPT = 8;
/** A longer link holds a record so large that the server stores it. */
const MOST_LETTERS = 64_000;

/** The latest first. */
const origins = new StoredList<{ battle: string; origin: Origin }>(
  'unstored',
  ({ battle, origin }) =>
    typeof battle === 'string' &&
    ('packed' in origin ? typeof origin.packed === 'string' : Array.isArray(origin.orders)),
);

export function keepOrigin(battle: string, origin: Origin): void {
  if ('packed' in origin && origin.packed.length > MOST_LETTERS) return;
  origins.change((all) =>
    [{ battle, origin }, ...all.filter((it) => it.battle !== battle)].slice(0, MOST_KEPT),
  );
}

/** Opens a record that is only to be watched: neither it nor its seat is listed. */
export async function watch(record: Blob, packed: string): Promise<string> {
  const from = { replay: await record.text() };
  const request: NewBattle = { from, players: ['person', 'person'] };
  const { id } = await post<Created>('battles', request);
  keepOrigin(id, { packed });
  return id;
}

/** Makes a battle that the server has forgotten once more. Gives its new id, or null if it cannot. */
export async function revive(battle: string): Promise<string | null> {
  const origin = origins.read().find((it) => it.battle === battle)?.origin;
  if (!origin) return null;
  if ('lesson' in origin) {
    const { id } = await createBattle({ from: { lesson: origin.lesson }, orders: origin.orders });
    keepOrigin(id, origin);
    return id;
  }
  const record = await unpack(origin.packed, { letters: MOST_LETTERS, bytes: Infinity });
  return typeof record === 'string' ? null : watch(record, origin.packed);
}
