<svelte:options namespace="svg" />

<!-- @component Each fugitive's run at the end of this round, and who could get in his way. -->
<script lang="ts">
  import type { Flight } from '../../api/types';
  import { segment, type Point } from '../../table/geometry';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const { scene } = $derived(context);
  const flights = $derived(context.playback.current ? context.now.flights : []);
  const catchers = $derived(
    flights.flatMap(({ flight, catchers }) => (flight.end.outcome === 'joins' ? [] : catchers)),
  );

  /** He runs straight for his edge, though the place that he then takes may be to one side. */
  function endOfRun([x, y]: Point, { edge, to }: Flight): Point {
    return edge === 'north' || edge === 'south' ? [x, to.pose.at[1]] : [to.pose.at[0], y];
  }
</script>

{#each flights as { flight } (flight.figure)}
  {const from = $derived(scene.figures[flight.figure]?.pose.at ?? flight.to.pose.at)}
  {const to = $derived(endOfRun(from, flight))}
  {const colour = $derived(flight.end.outcome === 'joins' ? '#c9ffb4' : '#fff')}
  <g data-flight={flight.figure}>
    <path
      d={segment(from, to)}
      stroke={colour}
      stroke-width="1"
      stroke-linecap="round"
      opacity="0.28"
    />
    <Arrow {from} {to} {colour} inset={0.55} weight={0.11} />
    <Outline stand={{ base: flight.figure }} pose={flight.to.pose} {scene} gap={0} kind="leash" />
  </g>
{/each}
{#each context.playback.pieces as piece (piece.key)}
  {#if catchers.includes(piece.unit) && context.controls.ready.includes(piece.unit) && 'tray' in piece.id}
    <Outline stand={piece.id} pose={piece.pose} {scene} gap={0.42} kind="catcher" />
  {/if}
{/each}
