<svelte:options namespace="svg" />

<!-- @component What is drawn over the pieces: faults, the selection with its handles, and blows. -->
<script lang="ts">
  import type { Thing } from '../../api/types';
  import { placed, svgPoint, type Point } from '../../table/geometry';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { handleRadius, handlesOf, knobOf } from '../handles';
  import { extentOf, isRound } from '../shapes';
  import { poseOf } from '../things';

  const freeTable = getFreeTable();
  const { doc, scene, selected, unit } = $derived(freeTable);
  const knob = $derived(knobOf(freeTable));
  const radius = $derived(handleRadius(freeTable));
  const aims = $derived(
    (freeTable.findings?.attacks ?? [])
      .filter(({ attack }) => unit === undefined || attack.unit === unit)
      .flatMap(({ attack }) => attack.blows.map((blow) => blow.aim)),
  );
  const at = (figure: number): Point => scene.figures[figure]?.pose.at ?? [0, 0];
</script>

{#snippet outline(thing: Thing, kind: 'chosen' | 'danger')}
  {const { list, index } = $derived(thing)}
  {const pose = $derived(list === 'figures' ? scene.figures[index]?.pose : poseOf(doc, thing))}
  {#if pose && (list === 'units' || list === 'figures')}
    <Outline
      stand={list === 'units' ? { tray: index } : { base: index }}
      {pose}
      {scene}
      gap={0.12}
      {kind}
    />
  {:else if pose}
    {const [x, y] = $derived(extentOf(doc, thing))}
    <g transform={placed(pose)}>
      <rect
        class={kind}
        x={-x}
        y={-y}
        width={2 * x}
        height={2 * y}
        rx={isRound(doc, thing) ? x : 0.1}
      />
    </g>
  {/if}
{/snippet}

{#if selected}{@render outline(selected, 'chosen')}{/if}
{#each freeTable.faults as { thing }, index (index)}
  {#if thing}<g data-fault>{@render outline(thing, 'danger')}</g>{/if}
{/each}
{#each aims as { striker, target } (striker)}
  <Arrow from={at(striker)} to={at(target)} colour="#ffd53d" inset={0.22} weight={0.07} />
{/each}
{#each handlesOf(freeTable) as { handle: [x, y] }, index (index)}
  <circle cx={x} cy={-y} r={0.75 * radius} fill="#fff" stroke="#14171d" stroke-width={radius / 7} />
{/each}
{#if knob}
  <g transform="translate({svgPoint(knob)}) scale({radius})" stroke="#14171d">
    <circle r="1" fill="#f7c53b" stroke-width="0.14" />
    <path d="M.5 0A.5 .5 0 1 1 .2 -.46M.05 -.72l.22 .28l-.32 .16" fill="none" stroke-width="0.17" />
  </g>
{/if}

<style>
  rect {
    fill: none;
    stroke: #fff;
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }

  .danger {
    fill: #ff2d1a55;
    stroke: #ff5442;
  }
</style>
