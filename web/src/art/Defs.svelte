<!-- @component Paints and shapes that all the artwork shares. Mount it once per page. -->
<script lang="ts">
  import Gradients from './defs/Gradients.svelte';
  import Ground from './defs/Ground.svelte';
  import Patterns from './defs/Patterns.svelte';
  import Trees from './defs/Trees.svelte';
</script>

<svg width="0" height="0" aria-hidden="true">
  <defs>
    <Gradients />
    <Patterns />
    <Ground />
    <Trees />
  </defs>
</svg>

<style>
  /* Not `display: none`, under which browsers stop serving gradients. */
  svg {
    position: absolute;
  }
</style>
