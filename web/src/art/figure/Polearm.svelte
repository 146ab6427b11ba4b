<svelte:options namespace="svg" />

<!-- @component A long weapon or a banner, with its grip at the origin. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import Device from '../Device.svelte';
  import type { Polearm } from '../looks';
  import { gloss, IVORY, PLASTICS, STANDS, TIMBER } from '../palette';
  import { star } from '../shapes';

  let { kind, side, compact }: { kind: Polearm; side: Side; compact: boolean } = $props();

  const LENGTHS: Record<Polearm, number> = {
    spear: 0.95,
    pike: 1.55,
    halberd: 0.7,
    glaive: 0.7,
    fork: 0.7,
    staff: 0.65,
    rod: 0.55,
    banner: 0.85,
  };
  const COMPACT_LENGTH = 0.34;

  const length = $derived(compact && kind !== 'banner' ? COMPACT_LENGTH : LENGTHS[kind]);
</script>

<g transform={compact && kind === 'banner' ? 'translate(.04 .26) scale(.88)' : undefined}>
  <rect
    x="-0.034"
    y={-length}
    width="0.068"
    height={length + (compact ? 0.35 : 0.5)}
    rx="0.03"
    fill={TIMBER}
    stroke-width="0.02"
  />
  <g transform="translate(0 {-length})">
    {#if kind === 'banner'}
      <path
        d="M-.03 .04C-.3-.06-.5 .12-.84 .02L-.68 .28L-.84 .52C-.5 .62-.3 .44-.03 .54z"
        fill={gloss('ivory')}
      />
      <path
        d="M-.09 .04V.51"
        stroke={PLASTICS.gold.main}
        stroke-width="0.08"
        stroke-linecap="butt"
      />
      <Device {side} fill={STANDS[side].main} transform="translate(-.39 .29) scale(.38)" />
      <circle r="0.07" fill={gloss('gold')} />
    {:else if kind === 'spear'}
      <path d="M0-.26Q.17 0 0 .09Q-.17 0 0-.26z" fill={gloss('steel')} />
    {:else if kind === 'pike'}
      <path d="M.03 .06L.27 .2L.03 .3z" fill={gloss(side)} />
      <path d="M0-.28L.06 0L0 .06L-.06 0z" fill={IVORY} />
    {:else if kind === 'glaive'}
      <path d="M-.05 .1V-.14Q-.05-.26-.11-.34Q.24-.2 .06 .1z" fill={gloss('steel')} />
      <rect x="-0.09" y="0.08" width="0.18" height="0.07" rx="0.03" fill={PLASTICS.gold.main} />
    {:else if kind === 'fork'}
      <path
        d="M0-.26L.035-.04H.08L.12-.22L.16 .06H-.16L-.12-.22L-.08-.04H-.035z"
        fill={gloss('steel')}
        stroke-width="0.02"
      />
    {:else if kind === 'rod'}
      <path d={star(8, 0.24, 0.12)} fill={gloss('ginger')} stroke-width="0.018" />
      <circle r="0.09" fill={PLASTICS.gold.light} stroke="none" />
    {:else if kind === 'staff'}
      <path d="M0 .12Q-.28 0-.13-.24L0-.04L.13-.24Q.28 0 0 .12z" fill={IVORY} />
      <circle cy="-0.1" r="0.115" fill={gloss('violet')} />
    {:else}
      <path
        d="M0-.26L.05 0Q.12 0 .18-.08Q.3 .1 .18 .28Q.12 .18 .03 .18H-.03L-.18 .14L-.05 .03z"
        fill={gloss('steel')}
      />
    {/if}
  </g>
</g>
