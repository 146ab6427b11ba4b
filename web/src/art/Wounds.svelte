<svelte:options namespace="svg" />

<!-- @component A pip for each of a figure's wounds: bright while he has it, hollow once lost. -->
<script lang="ts">
  import { INK } from './palette';

  let { left, most }: { left: number; most: number } = $props();

  const HEIGHT = 0.24;

  // Many pips crowd together, so that the row is never wider than the base.
  const pitch = $derived(Math.min(0.2, 0.92 / Math.max(1, most)));
  const width = $derived(pitch * (most - 1) + HEIGHT);
</script>

<rect x={-width / 2} y={-HEIGHT / 2} {width} height={HEIGHT} rx={HEIGHT / 2} fill={INK} />
{#each { length: most }, index (index)}
  <circle
    cx={(index - (most - 1) / 2) * pitch}
    r={pitch * 0.37}
    fill={index < left ? '#a6f57a' : 'none'}
    stroke={index < left ? 'none' : '#8d8794'}
    stroke-width="0.02"
  />
{/each}
