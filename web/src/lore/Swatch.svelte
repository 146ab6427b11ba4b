<!-- @component A patch of terrain on the green plate, as large as the surrounding font. -->
<script lang="ts">
  import type { TerrainLook } from '../api/types';
  import Area from '../art/Area.svelte';
  import Baseplate from '../art/Baseplate.svelte';

  let { look }: { look: TerrainLook } = $props();

  const extent = $derived(
    look === 'gate' ? { x: 1.5, y: 0.5, round: false } : { x: 1.6, y: 1.6, round: true },
  );
</script>

<svg viewBox="0 0 4 4" width="1em" height="1em" aria-hidden="true">
  <Baseplate width={4} depth={4} />
  <g transform="translate(2 2)">
    <Area {look} {extent} />
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    border-radius: 8px;
  }
</style>
