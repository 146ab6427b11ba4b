<svelte:options namespace="svg" />

<!-- @component A dragon with wings of his side's colour. A young one is paler, with stubby wings. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import { gloss, IVORY, PLASTICS, STANDS } from '../palette';
  import { disc } from '../shapes';

  let { young, side }: { young: boolean; side: Side } = $props();

  const STUDS = [-0.14, -0.02, 0.1, 0.22].map((y) => disc(0, y, 0.035)).join('');

  const hide = $derived(gloss(young ? 'lime' : 'moss'));
</script>

<g stroke-width={young ? 0.026 : 0.015}>
  {#each [1, -1] as mirror (mirror)}
    <g transform="scale({mirror * (young ? 0.8 : 1)} {young ? 0.8 : 1})">
      <path d="M.08 .16H.2L.24 .32H.14z" fill={hide} />
      <path
        d="M.08-.14L.36-.36L.61-.04L.5-.02L.47 .18L.35 .09L.26 .22L.08 .1z"
        fill={gloss(side)}
      />
      <path d="M.36-.36L.47 .18M.36-.36L.26 .22" stroke={STANDS[side].dark} />
      <path d="M.08-.18L.36-.4L.63-.04L.35-.31L.08-.08z" fill={hide} />
      <path d="M.33-.38L.38-.48L.4-.36z" fill={IVORY} />
    </g>
  {/each}
  <path d="M-.07 .24L-.04 .44L.12 .52L.3 .46L.13 .44L.06 .38L.07 .24z" fill={hide} />
  <path d="M.26 .41L.4 .42L.3 .52z" fill={gloss('gold')} />
  <path d="M-.06-.36H.06V-.22L.14-.12V.16L.07 .29H-.07L-.14 .16V-.12L-.06-.22z" fill={hide} />
  <path d={STUDS} fill={PLASTICS.gold.main} />
  <g transform={young ? 'translate(0 .2) scale(1.35)' : undefined}>
    {#if !young}
      <path d="M-.1-.4L-.18-.23L-.04-.35zM.1-.4L.18-.23L.04-.35z" fill={IVORY} />
    {/if}
    <path d="M-.06-.64H.06L.07-.52L.12-.48V-.38L.05-.32H-.05L-.12-.38V-.48L-.07-.52z" fill={hide} />
    <path d={disc(-0.065, -0.45, 0.03) + disc(0.065, -0.45, 0.03)} fill={PLASTICS.gold.main} />
    <path d="M-.028-.6v.01M.028-.6v.01" stroke-width="0.025" />
  </g>
</g>
