<svelte:options namespace="svg" />

<!-- @component What is drawn over the pieces: faults, the selection with its knob, and blows. -->
<script lang="ts">
  import type { Thing } from '../../api/types';
  import { placed, svgPoint, type Point } from '../../table/geometry';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { KNOB_RADIUS, knobOf } from '../hand';
  import { extentOf, isRound, poseOf } from '../things';

  const freeTable = getFreeTable();
  const { doc, scene, selected, unit } = $derived(freeTable);
  const knob = $derived(knobOf(freeTable));
  const aims = $derived(
    (freeTable.findings?.attacks ?? [])
      .filter(({ attack }) => unit === undefined || attack.unit === unit)
      .flatMap(({ attack }) => attack.blows.map((blow) => blow.aim)),
  );
  const at = (figure: number): Point => scene.figures[figure]?.pose.at ?? [0, 0];
</script>

{#snippet outline({ list, index }: Thing, kind: 'chosen' | 'danger')}
  {const pose = $derived(
    list === 'figures' ? scene.figures[index]?.pose : poseOf(doc, { list, index }),
  )}
  {#if pose && (list === 'units' || list === 'figures')}
    <Outline
      stand={list === 'units' ? { tray: index } : { base: index }}
      {pose}
      {scene}
      gap={0.12}
      {kind}
    />
  {:else if pose && list !== 'units' && list !== 'figures'}
    {const [x, y] = $derived(extentOf(doc, list, index))}
    <g transform={placed(pose)}>
      <rect class={kind} x={-x} y={-y} width={2 * x} height={2 * y} rx={isRound(list) ? x : 0.1} />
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
{#if knob}
  <g transform="translate({svgPoint(knob)}) scale({KNOB_RADIUS})" stroke="#14171d">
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
