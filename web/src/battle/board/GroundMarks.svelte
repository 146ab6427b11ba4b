<svelte:options namespace="svg" />

<!-- @component What is painted on the table under the pieces: zones, reach, arcs and leashes. -->
<script lang="ts">
  import { svgPoint } from '../../table/geometry';
  import Arcs from '../../table/overlays/Arcs.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { keyOf, type Piece } from '../../table/pieces';
  import { rounded } from '../../table/rounding';
  import { getBattleContext } from '../context.svelte';
  import Auras from '../lore/Auras.svelte';
  import MissionMarks from '../mission/MissionMarks.svelte';
  import { withChanges } from '../story';
  import { ARC_RADIUS, pieceInFocus } from './focus';

  const context = getBattleContext();
  const { scene } = $derived(context);
  const { controls, playback } = context;
  const { field, rules } = $derived(context.brief);
  const id = $props.id();

  const focus = $derived(pieceInFocus(context));
  const changes = $derived(controls.drafting.verdict?.changes);
  const units = $derived((changes ? withChanges(scene, changes) : scene).units);
  const ready = $derived(controls.deploying ? [] : controls.ready);
  // In a melee there is enough to look at.
  const showsReach = $derived.by(() => {
    const { draft, verdict } = controls.drafting;
    return draft ? draft.kind === 'placing' && !verdict?.charge : !controls.mover?.engaged;
  });
  const chosen = $derived(controls.mover && keyOf(controls.mover.stand));

  /** An attached leader goes with his tray, and a fugitive listens to nobody. */
  function takesOrders({ unit, figures: [figure] }: Piece): boolean {
    return figure?.status === 'steady' && figure.id !== scene.units[unit]?.attached;
  }
</script>

<clipPath {id}><rect y={-field.depth} width={field.width} height={field.depth} /></clipPath>
<g clip-path="url(#{id})">
  <MissionMarks />
  <Auras />
  {#each field.objectives as [x, y], index (index)}
    <circle
      class="claim {scene.standing.holders[index]}"
      cx={x}
      cy={-y}
      r={rules.victory.objective_range}
    />
  {/each}
  {#if controls.mover && showsReach && !context.hinting.plan}
    {const { pose, area } = $derived(controls.mover)}
    <path class="reach" d="M{rounded(pose.at, area).map(svgPoint).join('L')}Z" />
  {/if}
  {#if focus}<Arcs pose={focus.pose} radius={ARC_RADIUS} />{/if}
  {#each units as unit (unit.id)}
    {#if unit.leash && playback.current}
      <Outline {...unit.leash} {scene} gap={rules.chapter.cohesion} kind="leash" />
    {/if}
  {/each}
</g>
{#each playback.pieces as piece (piece.key)}
  {#if piece.key === chosen || (!chosen && piece.unit === controls.unit && playback.current)}
    <Outline stand={piece.id} pose={piece.pose} {scene} gap={0.14} kind="chosen" />
  {:else if ready.includes(piece.unit) && takesOrders(piece)}
    <Outline stand={piece.id} pose={piece.pose} {scene} gap={0.2} kind="ready" />
  {/if}
{/each}

<style>
  .claim,
  .reach {
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }

  .reach {
    fill: #ffffff38;
    stroke: #fffc;
    stroke-linejoin: round;
  }

  .claim {
    fill: #ffd53d14;
    stroke: #ffd53db0;
  }

  .claim.red {
    fill: #ff3b2a26;
    stroke: #ff6a56;
  }

  .claim.blue {
    fill: #2f7dff2e;
    stroke: #7fb8ff;
  }
</style>
