<svelte:options namespace="svg" />

<!-- @component A short weapon, with its grip at the origin. -->
<script lang="ts">
  import type { Sidearm } from '../looks';
  import { gloss, PLASTICS, TIMBER } from '../palette';
  import { disc, star } from '../shapes';

  let { kind }: { kind: Sidearm } = $props();
</script>

{#if kind === 'sword' || kind === 'greatsword'}
  <g transform={kind === 'greatsword' ? 'scale(1.25 1.35)' : undefined}>
    <path d="M-.055-.1V-.5L0-.62L.055-.5V-.1z" fill="#fff" />
    <path d="M0-.58L.042-.495V-.1H0z" fill="#aebbc9" stroke="none" />
    <rect x="-0.13" y="-0.135" width="0.26" height="0.07" rx="0.03" fill={PLASTICS.gold.main} />
  </g>
{:else if kind === 'club'}
  <path d="M-.14-.5l-.1-.04l.1-.06M.14-.42l.1-.04l-.09-.07M-.05-.72l.05-.11l.05 .11" fill="#fff" />
  <path d="M-.05 .14L-.15-.55A.15 .18 0 0 1 .15-.55L.05 .14z" fill={gloss('leather')} />
  <path d={disc(-0.03, -0.56, 0.03) + disc(0.02, -0.38, 0.03)} fill="#fff" stroke-width="0.015" />
{:else}
  <rect x="-0.035" y="-0.56" width="0.07" height="0.74" rx="0.03" fill={TIMBER} />
  {#if kind === 'axe'}
    <path
      d="M.09-.48V-.36H0Q-.1-.35-.14-.17Q-.4-.38-.19-.62Q-.1-.48 0-.48z"
      fill={gloss('steel')}
    />
  {:else if kind === 'labrys'}
    <path
      d="M0-.56Q.1-.56 .14-.72Q.36-.5 .14-.28Q.1-.44 0-.44Q-.1-.44-.14-.28Q-.36-.5-.14-.72Q-.1-.56 0-.56z"
      fill={gloss('steel')}
    />
    <circle cy="-0.5" r="0.055" fill={gloss('gold')} />
  {:else}
    <g transform="translate(0 -.44)">
      <path d={star(8, 0.19, 0.1)} fill={gloss('steel')} />
      <circle r="0.08" fill={gloss('gold')} />
    </g>
  {/if}
{/if}
