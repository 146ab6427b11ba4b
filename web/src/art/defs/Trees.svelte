<svelte:options namespace="svg" />

<!-- @component The kinds of tree, each of radius 1, built as tiers of plates. -->
<script lang="ts">
  import { disc, ring, rosette } from '../shapes';

  /** Colours from the lowest tier to the highest. */
  const CROWNS: Record<string, string[]> = {
    oak: ['#23763a', '#389a43', '#5fbb4e'],
    birch: ['#4b8c2a', '#76b135', '#a5d24d'],
    maple: ['#7d8a25', '#b0ac30', '#dbcb4c'],
  };
  const FIR: string[] = ['#14573d', '#1b6e49', '#258757', '#37a167', '#58bb7c'];

  const TIERS = [
    { count: 8, reach: 0.69, size: 0.3 },
    { count: 5, reach: 0.38, size: 0.3 },
    { count: 1, reach: 0, size: 0.28 },
  ];
</script>

{#snippet studs(points: [number, number][], colour: string | undefined)}
  {const tops = $derived(points.map(([x, y]) => disc(x, y, 0.095)).join(''))}
  <path d={tops} transform="translate(.025 .035)" fill="#03200f" opacity="0.4" />
  <path d={tops} fill={colour} stroke="#fff" stroke-opacity="0.3" stroke-width="0.02" />
{/snippet}

{#each Object.entries(CROWNS) as [kind, colours] (kind)}
  <g id="art-{kind}">
    <circle cx="0.14" cy="0.2" r="1.2" fill="url(#art-shadow)" />
    <circle r="0.6" fill={colours[0]} />
    {#each TIERS as { count, reach, size }, tier (tier)}
      {const leaves = $derived(rosette(0, 0, count, reach, size))}
      <path d={leaves} transform="translate(.05 .07)" fill="#03200f" opacity="0.4" />
      <path d={leaves} fill={colours[tier]} />
      <path d={leaves} fill="url(#art-sheen)" />
      {@render studs(ring(count, reach * 1.1), colours[tier])}
    {/each}
  </g>
{/each}

<g id="art-fir">
  <circle cx="0.14" cy="0.2" r="1.1" fill="url(#art-shadow)" />
  {#each FIR as colour, tier (tier)}
    {const reach = $derived([1, 0.95, 0.68, 0.54, 0.32][tier] ?? 0)}
    {const plate = $derived(`M${ring(4, reach, tier / 8).join('L')}z`)}
    <path d={plate} transform="translate(.04 .06)" fill="#03200f" opacity="0.4" />
    <path d={plate} fill={colour} />
    <path d={plate} fill="url(#art-sheen)" />
    {@render studs(reach > 0.6 ? ring(4, reach - 0.21, tier / 8) : [[0, 0]], colour)}
  {/each}
</g>
