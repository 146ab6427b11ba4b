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
    <clipPath id="art-medallion"><circle r="0.38" /></clipPath>
    <clipPath id="art-tile">
      <rect x="-0.57" y="-0.71" width="1.14" height="1.15" rx="0.19" />
    </clipPath>
  </defs>
</svg>

<style>
  /* Not `display: none`, under which browsers stop serving gradients. */
  svg {
    position: absolute;
  }
</style>
