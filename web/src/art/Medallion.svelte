<svelte:options namespace="svg" />

<!-- @component A figure that has a portrait: his picture in a rim of his side's colour. -->
<script lang="ts">
  import type { Side } from '../api/types';
  import { INK, PLASTICS } from './palette';

  /** The picture stays upright, so `facing` is taken back, and a point on the rim shows it. */
  let { href, side, facing }: { href: string; side: Side; facing: number } = $props();
</script>

<path
  d="M-.14-.42L0-.6L.14-.42A.443.443 0 1 1-.14-.42z"
  fill={PLASTICS[side].main}
  stroke={INK}
  stroke-width="0.026"
  stroke-linejoin="round"
/>
<g transform="rotate({-facing})" clip-path="url(#art-medallion)">
  <image
    {href}
    x="-0.38"
    y="-0.38"
    width="0.76"
    height="0.76"
    preserveAspectRatio="xMidYMid slice"
  />
</g>
