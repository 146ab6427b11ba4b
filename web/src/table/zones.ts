import type { GoalView, MissionView, Scene, Side, Slab, UnitId } from '../api/types';

/** Whether a battle asks for more than flags and losses, or has troops that come on their own. */
export function isMission({ goals, entrances }: MissionView): boolean {
  return goals.length > 0 || entrances.some((it) => it.round > 0 || it.apart);
}

/** The reinforcements that have not come yet. */
export function awaited({ entrances }: MissionView, { units }: Scene): UnitId[] {
  return units.filter((it) => !it.deployed && entrances[it.id]?.round).map((it) => it.id);
}

/** Things by the ground that they are about, so that a shared zone is drawn once. */
export function byZone<T>(things: [Slab, T][]): [Slab, T[]][] {
  const found = new Map<string, [Slab, T[]]>();
  for (const [zone, thing] of things) {
    const key = JSON.stringify(zone);
    found.set(key, [zone, [...(found.get(key)?.[1] ?? []), thing]]);
  }
  return [...found.values()];
}

/** Each zone that a goal is about, with all such goals. */
export function goalZones({ goals }: MissionView): [Slab, GoalView[]][] {
  return byZone(goals.flatMap((it): [Slab, GoalView][] => (it.zone ? [[it.zone, it]] : [])));
}

/** The side that all of some goals belong to; null if they differ. */
export function ownerOf([first, ...rest]: GoalView[]): Side | null {
  return first && rest.every((it) => it.side === first.side) ? first.side : null;
}
