// Where a unit's slots are drawn, in inches from the middle of its tray, with the front up.
import { BASE_RADIUS, PLACES } from '../api/stands';
import type { Face } from '../api/types';
import type { Appraising } from '../shelf/appraising.svelte';
import type { ArmyUnitDoc } from '../shelf/docs';
import { postOffset } from '../table/pieces';
import { RANKS, type Slot } from './places';

/** The radius of the base of a unit's posted leader. */
export function radiusOf({ attached }: ArmyUnitDoc, appraising: Appraising): number {
  const base = appraising.profile(attached?.profile)?.stats.base;
  return base ? base / 2 : BASE_RADIUS;
}

/** From the middle of the drawing to its edge. */
export function halfFor(radius: number): number {
  return 1.25 + 2.4 * radius;
}

const FACES: Face[] = ['front', 'left', 'right', 'rear'];

export function slotsOf(unit: number): Slot[] {
  const places = RANKS.flatMap((rank) => [0, 1].map((file) => ({ unit, rank, file })));
  return [...places, ...FACES.map((post) => ({ unit, post }))];
}

/** A leader's gap is only hinted at, to keep him in the picture. */
export function centreOf(slot: Slot, { attached }: ArmyUnitDoc, radius: number): [number, number] {
  if ('rank' in slot) {
    const [x, y] = PLACES[`${slot.rank}-${slot.file ? 'right' : 'left'}`];
    return [x, -y];
  }
  const [gap, own] = attached?.post === slot.post ? [attached.gap ?? 0, radius] : [0, BASE_RADIUS];
  // The front marker needs room of its own.
  const out = (slot.post === 'front' ? 0.18 : 0.08) + Math.max(0, Math.min(gap, 3)) / 10;
  const [x, y] = postOffset(slot.post, own);
  return x ? [x + Math.sign(x) * out, -y] : [0, -y - Math.sign(y) * out];
}
