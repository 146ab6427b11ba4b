<svelte:options namespace="svg" />

<!-- @component A stretch of tan plates. It has no outline, so that stretches can overlap. -->
<script lang="ts">
  interface Props {
    width: number;
    depth: number;
    /** Where the caller put the centre. It lines the plates up with those of other stretches. */
    at?: { x: number; y: number };
  }

  let { width, depth, at }: Props = $props();

  const centre = $derived(at ?? { x: width / 2, y: depth / 2 });
</script>

<g transform="translate({-centre.x} {-centre.y})">
  {#each ['#d8bc85', 'url(#art-bond)', 'url(#art-studs)'] as fill (fill)}
    <rect x={centre.x - width / 2} y={centre.y - depth / 2} {width} height={depth} {fill} />
  {/each}
</g>
