<svelte:options namespace="svg" />

<script lang="ts">
  import { PLASTICS } from '../palette';
</script>

{#each Object.entries(PLASTICS) as [name, plastic] (name)}
  <radialGradient id="art-{name}" cx="0.38" cy="0.3" r="0.8">
    <stop offset="0" stop-color={plastic.light} />
    <stop offset="0.45" stop-color={plastic.main} />
    <stop offset="1" stop-color={plastic.dark} />
  </radialGradient>
{/each}

<!-- Stands in for a blur, which is too slow under a dragged piece. -->
<radialGradient id="art-shadow">
  <stop offset="0.6" stop-color="#06140a" stop-opacity="0.55" />
  <stop offset="0.8" stop-color="#06140a" stop-opacity="0.2" />
  <stop offset="1" stop-color="#06140a" stop-opacity="0" />
</radialGradient>

<linearGradient id="art-sheen" x2="1" y2="1">
  <stop offset="0" stop-color="#fff" stop-opacity="0.26" />
  <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
  <stop offset="0.55" stop-color="#000" stop-opacity="0" />
  <stop offset="1" stop-color="#000" stop-opacity="0.2" />
</linearGradient>

<radialGradient id="art-lamp" cx="0.42" cy="0.38" r="0.8">
  <stop offset="0" stop-color="#fff7b0" stop-opacity="0.17" />
  <stop offset="0.5" stop-color="#fff7b0" stop-opacity="0" />
  <stop offset="0.5" stop-color="#04281c" stop-opacity="0" />
  <stop offset="1" stop-color="#04281c" stop-opacity="0.34" />
</radialGradient>
