// Putting figures into an army's file and taking them out. What is legal is the game's to say.
import type { Face } from '../api/types';
import type { ArmyDoc, ArmyUnitDoc } from '../shelf/docs';

export const RANKS = ['front', 'rear'] as const;
export type Rank = (typeof RANKS)[number];

/** A place in a unit's box, or a post beside it. */
export type Slot = { unit: number } & ({ rank: Rank; file: number } | { post: Face });

export function idOf(slot: Slot): string {
  return `slot-${slot.unit}-${'post' in slot ? `post-${slot.post}` : `${slot.rank}-${slot.file}`}`;
}

/** The key of the profile that stands there. */
export function occupant(unit: ArmyUnitDoc | undefined, slot: Slot): string | undefined {
  if ('rank' in slot) return unit?.[slot.rank]?.[slot.file];
  return unit?.attached?.post === slot.post ? unit.attached.profile : undefined;
}

/** Sets a figure down, or with no key empties the slot. A rank has no gaps: it fills from the left. */
export function put(army: ArmyDoc, slot: Slot, key: string | undefined): void {
  const unit = army.units[slot.unit];
  if (!unit) return;
  if ('rank' in slot) {
    (unit[slot.rank] ??= []).splice(slot.file, 1, ...(key === undefined ? [] : [key]));
    if (unit.rear?.length === 0) delete unit.rear;
  } else if (key === undefined) delete unit.attached;
  else unit.attached = { ...unit.attached, profile: key, post: slot.post };
}

/** Whoever he displaces takes his old slot. A file has room for one posted leader in a unit. */
export function move(army: ArmyDoc, from: Slot, to: Slot): void {
  const key = occupant(army.units[from.unit], from);
  if (key === undefined) return;
  const target = army.units[to.unit];
  const changesPost = from.unit === to.unit && 'post' in from && 'post' in to;
  const displaced = 'post' in to ? target?.attached?.profile : occupant(target, to);
  put(army, to, key);
  if (!changesPost) put(army, from, displaced);
}

/** The first slot that a figure stands in. */
export function slotOf({ units }: ArmyDoc, key: string): Slot | undefined {
  const slots = units.flatMap((it, unit): Slot[] => [
    ...RANKS.flatMap((rank) => (it[rank] ?? []).map((_, file) => ({ unit, rank, file }))),
    ...(it.attached ? [{ unit, post: it.attached.post }] : []),
  ]);
  return slots.find((slot) => occupant(units[slot.unit], slot) === key);
}
