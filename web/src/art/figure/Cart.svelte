<svelte:options namespace="svg" />

<!-- @component Four wheels, under a throwing arm or a wagon's tilt. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import Device from '../Device.svelte';
  import { gloss, IVORY, PLASTICS, TIMBER } from '../palette';
  import { box, disc } from '../shapes';

  let { kind, side }: { kind: 'catapult' | 'wagon'; side: Side } = $props();

  const WHEELS = [-0.43, 0.31].flatMap((x) => [-0.36, 0.1].map((y) => box(x, y, 0.12, 0.3)));
</script>

<path d={box(-0.47, -0.24, 0.94, 0.06) + box(-0.47, 0.22, 0.94, 0.06)} fill={PLASTICS.steel.main} />
<path d={WHEELS.join('')} fill={PLASTICS.fur.main} />
{#if kind === 'catapult'}
  <path d={box(-0.28, -0.48, 0.11, 0.92) + box(0.17, -0.48, 0.11, 0.92)} fill={TIMBER} />
  <path d={box(-0.17, -0.1, 0.34, 0.12)} fill={IVORY} />
  <path d={box(-0.05, -0.3, 0.1, 0.5)} fill={gloss('leather')} />
  <path d={box(-0.33, -0.44, 0.66, 0.2)} fill={gloss(side)} />
  <path
    d={[-0.22, 0, 0.22].map((x) => disc(x, -0.34, 0.05)).join('')}
    fill={IVORY}
    stroke-width="0.014"
  />
  <circle cy="0.29" r="0.19" fill={gloss('leather')} />
  <circle cy="0.29" r="0.125" fill={gloss('pelt')} />
{:else}
  <path d={box(-0.03, -0.68, 0.06, 0.3) + box(-0.18, -0.66, 0.36, 0.06)} fill={TIMBER} />
  <path d={box(-0.28, -0.48, 0.56, 0.94)} fill={gloss('leather')} />
  <rect x="-0.31" y="-0.3" width="0.62" height="0.72" rx="0.07" fill={gloss('ivory')} />
  <path d="M-.3-.19H.3M-.3 .31H.3" stroke={PLASTICS.ivory.dark} stroke-linecap="butt" />
  <path d={box(-0.31, -0.1, 0.62, 0.32)} fill={gloss(side)} stroke-width="0.016" />
  <Device {side} fill={IVORY} transform="translate(0 .06) scale(.26)" />
{/if}
