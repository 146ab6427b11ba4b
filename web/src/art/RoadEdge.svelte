<svelte:options namespace="svg" />

<!-- @component The raised edge of a stretch of road. Draw all the edges before any `Road`. -->
<script lang="ts">
  import { box } from './shapes';

  let { width, depth }: { width: number; depth: number } = $props();

  const outline = $derived(box(-width / 2, -depth / 2, width, depth));
</script>

<path d={outline} transform="translate(.04 .06)" stroke="#387334" stroke-width="0.12" />
<path d={outline} stroke="#a5864f" stroke-width="0.08" />
