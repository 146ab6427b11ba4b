<svelte:options namespace="svg" />

<!-- @component A drafted deed on the table: its range, its legal targets, and whom it would fall on. -->
<script lang="ts">
  import type { Attempt, Target } from '../../api/types';
  import { extentOf, plate } from '../../art/terrain/extent';
  import { placed, svgPoint } from '../../table/geometry';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { getBattleContext } from '../context.svelte';
  import { keyOfTarget, placeOf, targetsOf } from './choosing';

  let { attempt }: { attempt: Attempt } = $props();

  const context = getBattleContext();
  const { scene, brief, controls } = $derived(context);
  const id = $props.id();
  const deed = $derived(brief.lore.abilities[attempt.ability]?.deed);
  const { verdict } = $derived(controls.drafting);
  const [from, to] = $derived([
    placeOf({ figure: attempt.figure }, scene, brief),
    placeOf(attempt.target, scene, brief),
  ]);
  const refused = $derived(!!verdict && !verdict.order);
  const sideOf = (figure: number): string | undefined =>
    scene.units[scene.figures[figure]?.unit ?? -1]?.side;
</script>

{#snippet ring(target: Target, kind: 'open' | 'target' | 'danger')}
  {#if 'figure' in target}
    {const pose = $derived(scene.figures[target.figure]?.pose)}
    {#if pose}<Outline stand={{ base: target.figure }} {pose} {scene} gap={0.02} {kind} />{/if}
  {:else}
    {const area = $derived(brief.field.areas[target.area])}
    {#if area}<rect class={kind} transform={placed(area)} {...plate(extentOf(area), -0.12)} />{/if}
  {/if}
{/snippet}

<clipPath {id}>
  <rect y={-brief.field.depth} width={brief.field.width} height={brief.field.depth} />
</clipPath>
<g data-deed-marks clip-path="url(#{id})">
  <g transform="translate({svgPoint(from)})">
    <circle class="range" r={deed?.range} />
    {#if deed?.least}<circle class="range" r={deed.least} />{/if}
  </g>
  {#if deed?.radius && !refused}
    <circle class="blast" transform="translate({svgPoint(to)})" r={deed.radius} />
  {/if}
  {#each targetsOf(controls) as target (keyOfTarget(target))}{@render ring(target, 'open')}{/each}
  {#each verdict?.deed?.fates ?? [] as { figure } (figure)}
    {@render ring({ figure }, sideOf(figure) === sideOf(attempt.figure) ? 'danger' : 'target')}
  {/each}
  {@render ring(attempt.target, refused ? 'danger' : 'target')}
  <Arrow {from} {to} colour={refused ? '#ff6a56' : 'var(--magic)'} inset={0.4} dashed={refused} />
</g>

<style>
  circle,
  rect[class] {
    fill: none;
    stroke: var(--magic);
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }

  .range {
    stroke-dasharray: 8 6;
  }

  .blast {
    fill: #ff8a1f44;
    stroke: #ffb03a;
  }

  rect.target {
    stroke: #ffd53d;
    stroke-width: 3px;
  }

  rect.danger {
    stroke: #ff5442;
  }
</style>
