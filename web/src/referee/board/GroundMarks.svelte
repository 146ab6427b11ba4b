<svelte:options namespace="svg" />

<!-- @component What is painted under the pieces: zones, flags' ranges, arcs, limits and runs. -->
<script lang="ts">
  import { segment } from '../../table/geometry';
  import Arcs from '../../table/overlays/Arcs.svelte';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { keyOf } from '../../table/pieces';
  import { getFreeTable } from '../free-table.svelte';
  import { isStand } from '../beside';
  import Zones from '../mission/Zones.svelte';

  const freeTable = getFreeTable();
  const { field, rules, scene, findings, held } = $derived(freeTable);
  const id = $props.id();

  /** The arcs that matter are those of whom the selected unit attacks, or else its own. */
  const arcs = $derived.by(() => {
    const attack = findings?.attacks.find((it) => it.attack.unit === freeTable.unit)?.attack;
    const target = attack?.blows[0]?.aim.target;
    const attacked = freeTable.pieces.find((it) => it.figures.some(({ id }) => id === target));
    return attacked?.pose ?? (held && isStand(held.thing) ? held.pose : null);
  });
</script>

<clipPath {id}><rect y={-field.depth} width={field.width} height={field.depth} /></clipPath>
<g clip-path="url(#{id})">
  {#if rules}
    {#if freeTable.isScenario}<Zones />{/if}
    {#each field.objectives as [x, y], index (index)}
      <circle
        class={['area', scene.standing.holders[index]]}
        cx={x}
        cy={-y}
        r={rules.victory.objective_range}
      />
    {/each}
    {#each scene.units as { id, leash } (id)}
      {const anchor = $derived(
        freeTable.pieces.find((it) => leash && it.key === keyOf(leash.stand)),
      )}
      {#if anchor}
        <Outline
          {scene}
          stand={anchor.id}
          pose={anchor.pose}
          gap={rules.chapter.cohesion}
          kind="leash"
        />
      {/if}
    {/each}
  {/if}
  {#if arcs}<Arcs pose={arcs} radius={3.4} />{/if}
</g>
{#each findings?.gaps ?? [] as { figure, from, to } (figure)}
  <path class="gap" d={segment(from, to)} />
{/each}
{#each findings?.flights ?? [] as { figure, to, end } (figure)}
  <Arrow
    from={scene.figures[figure]?.pose.at ?? to.pose.at}
    to={to.pose.at}
    colour={end.outcome === 'joins' ? '#c9ffb4' : '#fff'}
    inset={0.55}
    weight={0.11}
  />
  <Outline {scene} stand={{ base: figure }} pose={to.pose} gap={0} kind="leash" />
{/each}

<style>
  .area,
  .gap {
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }

  .gap {
    stroke: #14171d99;
    stroke-dasharray: 2 3;
  }

  .area {
    fill: #ffd53d14;
    stroke: #ffd53db0;
  }

  .red {
    fill: #ff3b2a26;
    stroke: #ff6a56;
  }

  .blue {
    fill: #2f7dff2e;
    stroke: #7fb8ff;
  }
</style>
