<svelte:options namespace="svg" />

<!-- @component A round patch of forest floor, with trees that keep inside it. -->
<script lang="ts">
  import { flowers, trees } from './terrain/scatter';

  let { radius }: { radius: number } = $props();

  const undergrowth = $derived(flowers(radius, radius, radius * 1.5, 31));
</script>

<circle r={radius} fill="#3a6633" />
<circle r={radius * 0.62} fill="#4d6a35" />
<circle r={radius} fill="url(#art-studs)" />
<circle r={radius - 0.035} fill="none" stroke="#1d4222" stroke-width="0.07" />
<g transform="translate({-radius / 2} {-radius / 2})">
  <path d={undergrowth.leaves} fill="#6f9c3d" />
  <path d={undergrowth.hearts} fill="#f0b24a" />
</g>
{#each trees(radius) as tree, index (index)}
  <use href="#art-{tree.kind}" transform="translate({tree.x} {tree.y}) scale({tree.radius})" />
{/each}
