// The secrets that this browser holds: with no accounts, they are all that makes a battle ours.
import { StoredList } from '../storage/list.svelte';

/** A battle's id and a seat in it, the latest first. One battle may have both sides' seats. */
type Held = [battle: string, seat: string];

const held = new StoredList<Held>(
  'seats',
  (it) => it.length === 2 && it.every((part) => typeof part === 'string'),
);

function without(seats: Held[], battle: string, seat: string): Held[] {
  return seats.filter((it) => it[0] !== battle || it[1] !== seat);
}

export function seatIn(battle: string): string | null {
  return held.read().find(([id]) => id === battle)?.[1] ?? null;
}

export function allSeats(): string[] {
  return [...new Set(held.read().map(([, seat]) => seat))];
}

export function battlesHeld(): string[] {
  return held.read().map(([battle]) => battle);
}

/** Makes this the seat that the battle opens with. Returns whether it will outlast a reload. */
export function keepSeat(battle: string, seat: string): boolean {
  return held.change((seats) => [[battle, seat], ...without(seats, battle, seat)]);
}

/** The same, unless the battle has a seat already. */
export function inheritSeat(battle: string, seat: string): void {
  if (!seatIn(battle)) keepSeat(battle, seat);
}

/** Whether the browser refused to store a seat, which would then be lost with this page. */
export function seatsUnsaved(): boolean {
  return held.unsaved;
}

export function forgetSeat(battle: string, seat: string): void {
  held.change((seats) => without(seats, battle, seat));
}

export function inventSeat(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
