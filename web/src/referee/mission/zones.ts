import { SIDES } from '../../api/sides';
import type { Side, Slab, Thing } from '../../api/types';
import { slabOf } from '../drawing';
import type { FreeTable } from '../free-table.svelte';
import { missionOf, shapeOf } from '../things';
import { atEdge } from './forces';

interface Zone {
  slab: Slab;
  /** Null for ground that both sides want, which is drawn once. */
  side: Side | null;
  kind: string;
  /** None for the strip at a side's edge, where it deploys unless told otherwise. */
  thing?: Thing;
}

/** A scenario's zones: where each side and each troop deploys, and the goals' ground. */
export function zonesOf({ isScenario, scenario, field, rules }: FreeTable): Zone[] {
  if (!isScenario || !rules) return [];
  const zones = SIDES.filter((side) => !scenario[side]?.zones?.length).map((side): Zone => {
    const slab = slabOf(atEdge(field, side, field.width, rules.battle.deployment));
    return { slab, side, kind: 'deployment' };
  });
  for (const thing of missionOf(scenario)) {
    const [shape, { list, side = 'red', index }] = [shapeOf(scenario, thing), thing];
    if (!shape) continue;
    const kind = (list === 'goals' && scenario[side]?.goals?.[index]?.kind) || 'deployment';
    const slab = slabOf(shape);
    const twin = zones.find(
      (it) => it.thing && it.kind === kind && JSON.stringify(it.slab) === JSON.stringify(slab),
    );
    if (twin && twin.side !== side) twin.side = null;
    else zones.push({ slab, side, kind, thing });
  }
  return zones;
}
