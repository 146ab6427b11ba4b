<svelte:options namespace="svg" />

<!-- @component The flat table, and everything on it that keeps its place. -->
<script lang="ts">
  import Area from '../art/Area.svelte';
  import Baseplate from '../art/Baseplate.svelte';
  import Road from '../art/Road.svelte';
  import RoadEdge from '../art/RoadEdge.svelte';
  import Wall from '../art/Wall.svelte';
  import { placed } from './geometry';
  import type { Ground, Patch } from './ground';

  let { ground }: { ground: Ground } = $props();

  const id = $props.id();
  const { width, depth } = $derived(ground);
  const plate = $derived({ y: -depth, width, height: depth });
  const sizeOf = ({ extent }: Patch) => ({ width: 2 * extent.x, depth: 2 * extent.y });
</script>

<rect {...plate} rx="0.2" fill="none" stroke="#2a1a0e" stroke-width="0.8" />
<rect {...plate} rx="0.2" fill="none" stroke="#6b4423" stroke-width="0.6" />
<clipPath {id}><rect {...plate} /></clipPath>
<g clip-path="url(#{id})">
  <g transform="translate(0 {-depth})"><Baseplate {width} {depth} /></g>
  {#each ground.roads as road, index (index)}
    <g transform={placed(road)}><RoadEdge {...sizeOf(road)} /></g>
  {/each}
  {#each ground.roads as road, index (index)}
    <g transform={placed(road)}>
      <Road {...sizeOf(road)} at={{ x: road.at[0], y: depth - road.at[1] }} />
    </g>
  {/each}
  {#each ground.features as it, index (index)}
    <g transform={placed(it)} data-area={index}>
      <Area look={it.look} extent={it.extent} open={it.open} damage={it.damage} />
    </g>
  {/each}
  {#each ground.walls as wall, index (index)}
    <g transform={placed(wall)}><Wall {...sizeOf(wall)} /></g>
  {/each}
</g>
