<!-- @component A unit's banner, to set in a line of text: its side's sign, on its own colour. -->
<script lang="ts">
  import type { Side } from '../api/types';
  import Device from './Device.svelte';
  import { STANDS, tinctureOf } from './palette';

  let { side, rank }: { side: Side; rank: number } = $props();
</script>

<svg viewBox="-0.5 -0.5 1.2 1" width="1.2em" height="1em" aria-hidden="true">
  <path
    d="M-.46-.42H.66L.42 0L.66 .42H-.46z"
    fill={tinctureOf(rank)}
    stroke="#fff"
    stroke-width=".06"
  />
  <Device {side} fill={STANDS[side].main} transform="translate(-.04 0) scale(.56)" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.125em;
  }
</style>
