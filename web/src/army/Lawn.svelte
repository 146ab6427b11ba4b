<!-- @component A strip of the green plate, behind whatever its parent holds. -->
<script lang="ts">
  import Baseplate from '../art/Baseplate.svelte';

  let { width, depth }: { width: number; depth: number } = $props();
</script>

<svg viewBox="0 0 {width} {depth}" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Baseplate {width} {depth} />
</svg>

<style>
  svg {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 8px;
  }
</style>
