<!-- @component A figure on his base, as large as the surrounding font. -->
<script lang="ts">
  import Base from './Base.svelte';
  import Figure from './Figure.svelte';
  import type { Side } from './palette';

  let { look, side }: { look: string; side: Side } = $props();
</script>

<svg viewBox="-0.85 -1.02 1.7 1.7" width="1em" height="1em" aria-hidden="true">
  <Base {side} />
  <Figure {look} {side} compact />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.125em;
  }
</style>
