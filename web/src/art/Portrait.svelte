<!-- @component A figure on a tile of his side's colour, as large as the surrounding font. -->
<script lang="ts">
  import type { Side } from '../api/types';
  import { getAlbum, pictureIn } from './album';
  import Figure from './Figure.svelte';
  import { STANDS } from './palette';

  let { look, picture, side }: { look: string; picture?: string | undefined; side: Side } =
    $props();

  const album = getAlbum();
  const href = $derived(pictureIn(album, picture));
</script>

<svg viewBox="-0.66 -0.8 1.32 1.32" width="1em" height="1em" aria-hidden="true">
  <rect
    x="-0.63"
    y="-0.77"
    width="1.26"
    height="1.27"
    rx="0.24"
    fill={STANDS[side].dark}
    stroke={STANDS[side].main}
    stroke-width="0.04"
  />
  {#if href}
    <image
      {href}
      x="-0.57"
      y="-0.71"
      width="1.14"
      height="1.15"
      preserveAspectRatio="xMidYMid slice"
      clip-path="url(#art-tile)"
    />
  {:else}
    <Figure {look} {side} compact />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.125em;
  }
</style>
