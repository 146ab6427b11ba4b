<svelte:options namespace="svg" />

<!-- @component A patch of forest floor, with trees that keep inside it. -->
<script lang="ts">
  import { plate, type Extent } from './extent';
  import { flowers, grove, trees } from './scatter';

  let { extent }: { extent: Extent } = $props();

  const { x, y, round } = $derived(extent);
  const undergrowth = $derived(flowers(x, y, Math.min(x, y) * 1.5, 31));
</script>

<rect {...plate(extent)} fill="#3a6633" />
<rect {...plate(extent, Math.min(x, y) * 0.38)} fill="#4d6a35" />
<rect {...plate(extent)} fill="url(#art-studs)" />
<rect {...plate(extent, 0.035)} fill="none" stroke="#1d4222" stroke-width="0.07" />
<g transform="translate({-x / 2} {-y / 2})">
  <path d={undergrowth.leaves} fill="#6f9c3d" />
  <path d={undergrowth.hearts} fill="#f0b24a" />
</g>
{#each round ? trees(x) : grove(extent) as tree, index (index)}
  <use href="#art-{tree.kind}" transform="translate({tree.x} {tree.y}) scale({tree.radius})" />
{/each}
