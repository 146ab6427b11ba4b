// Where a unit's slots are drawn, in inches from the middle of its tray, with the front up.
import type { Face } from '../api/types';
import type { ArmyUnitDoc } from '../shelf/docs';
import { RANKS, type Slot } from './places';

/** From the middle of the drawing to its edge. */
export const HALF = 2.45;

const POSTS: Face[] = ['front', 'left', 'right', 'rear'];

export function slotsOf(unit: number): Slot[] {
  const places = RANKS.flatMap((rank) => [0, 1].map((file) => ({ unit, rank, file })));
  return [...places, ...POSTS.map((post) => ({ unit, post }))];
}

/** A leader's gap is only hinted at, to keep him in the picture. */
export function centreOf(slot: Slot, { attached }: ArmyUnitDoc): [number, number] {
  if ('rank' in slot) return [slot.file - 0.5, slot.rank === 'front' ? -0.5 : 0.5];
  const gap = attached?.post === slot.post ? (attached.gap ?? 0) : 0;
  const out = 1.58 + Math.max(0, Math.min(gap, 3)) / 10;
  if (slot.post === 'left' || slot.post === 'right')
    return [slot.post === 'left' ? -out : out, -0.5];
  return [0, slot.post === 'front' ? -out - 0.1 : out];
}
