<svelte:options namespace="svg" />

<!-- @component A scenario's zones: where each side and each troop deploys, and the goals' ground. -->
<script lang="ts">
  import { SIDES } from '../../api/sides';
  import type { Side, Thing } from '../../api/types';
  import Zone from '../../table/overlays/Zone.svelte';
  import { slabOf } from '../drawing';
  import { getFreeTable } from '../free-table.svelte';
  import { missionOf, shapeOf } from '../things';
  import { atEdge } from './forces';

  const freeTable = getFreeTable();
  const { scenario, field, rules } = $derived(freeTable);

  const kindOf = ({ list, side = 'red', index }: Thing) =>
    (list === 'goals' && scenario[side]?.goals?.[index]?.kind) || 'deployment';

  /** Ground that both sides want is drawn once. */
  const zones = $derived.by(() => {
    const drawn: { thing: Thing; side: Side | null; slab: ReturnType<typeof slabOf> }[] = [];
    for (const thing of missionOf(scenario)) {
      const shape = shapeOf(scenario, thing);
      if (!shape) continue;
      const slab = slabOf(shape);
      const twin = drawn.find(
        (it) =>
          kindOf(it.thing) === kindOf(thing) && JSON.stringify(it.slab) === JSON.stringify(slab),
      );
      if (twin && twin.side !== thing.side) twin.side = null;
      else drawn.push({ thing, side: thing.side ?? null, slab });
    }
    return drawn;
  });
</script>

{#each SIDES as side (side)}
  {#if rules && !scenario[side]?.zones?.length}
    <Zone
      slab={slabOf(atEdge(field, side, field.width, rules.battle.deployment))}
      {side}
      kind="deployment"
    />
  {/if}
{/each}
{#each zones as { thing, side, slab }, index (index)}
  <Zone {slab} {side} kind={kindOf(thing)} label={freeTable.nameOf(thing)} />
{/each}
