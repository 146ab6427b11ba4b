<svelte:options namespace="svg" />

<!-- @component The heads of monsters, and of those who dress as beasts. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import type { HeadKind } from '../looks';
  import { gloss, INK, IVORY, PLASTICS } from '../palette';
  import { disc } from '../shapes';

  let { kind, side }: { kind: HeadKind; side: Side } = $props();

  const ANTLER = 'M.1 0Q.36-.02 .42-.3M.26-.05L.2-.26M.35-.13L.52-.08M.17 0L.33 .14';
</script>

{#if kind === 'antlers'}
  <ellipse cy="-0.11" rx="0.155" ry="0.15" fill={gloss('skin')} />
  {#each [1, -1] as mirror (mirror)}
    <g transform="translate(0 .06) scale({mirror} 1)" fill="none">
      <path d={ANTLER} stroke-width="0.105" />
      <path d={ANTLER} stroke={IVORY} stroke-width="0.06" />
    </g>
  {/each}
  <circle r="0.19" fill={gloss('moss')} />
  <path d="M0-.12L.07 0L0 .12L-.07 0z" fill={PLASTICS.gold.main} stroke-width="0.016" />
{:else if kind === 'bearskin'}
  <path d="M-.17 .05L-.27 .36L-.11 .31L0 .43L.11 .31L.27 .36L.17 .05z" fill={gloss('fur')} />
  <path d={disc(-0.19, 0.07, 0.085) + disc(0.19, 0.07, 0.085)} fill={PLASTICS.leather.main} />
  <circle r="0.2" fill={gloss('fur')} />
  <ellipse cy="-0.19" rx="0.095" ry="0.11" fill={gloss('leather')} />
  <path d={disc(0, -0.26, 0.04)} fill={INK} stroke="none" />
  <path d={disc(-0.1, -0.05, 0.03) + disc(0.1, -0.05, 0.03)} fill={IVORY} stroke="none" />
{:else if kind === 'skull'}
  {#each [-64, 64, -32, 32, 0] as turn (turn)}
    <path
      d="M0 0Q.16 .26 0 .46Q-.16 .26 0 0z"
      transform="rotate({turn})"
      fill={gloss('violet')}
      stroke-width="0.018"
    />
  {/each}
  <path d="M-.1-.3H.1L.11-.16A.2 .2 0 1 1-.11-.16z" fill={gloss('ivory')} />
  <path
    d="{disc(-0.08, -0.04, 0.055)}{disc(0.08, -0.04, 0.055)}M0-.11L.03-.18H-.03z"
    fill={INK}
    stroke="none"
  />
  <path d="M-.035-.3V-.23M.035-.3V-.23" stroke-width="0.018" />
{:else if kind === 'goblin'}
  <path d="M-.14-.13L-.5 .06L-.14 .1zM.14-.13L.5 .06L.14 .1z" fill={gloss('lime')} />
  <path d="M-.07-.18L0-.4L.07-.18z" fill={gloss('lime')} />
  <circle cy="-0.03" r="0.21" fill={gloss('lime')} />
  <path d="M-.13-.1L-.04-.15M.13-.1L.04-.15" stroke-width="0.045" />
  <path d="M-.15 .04Q0-.08 .15 .04Q.12 .26-.06 .36Q-.04 .2-.15 .04z" fill={gloss('leather')} />
{:else if kind === 'bull'}
  <g transform="translate(0 -.15)">
    <path
      d="M-.13 .13Q-.62 .1-.42-.42Q-.4-.08-.13-.05zM.13 .13Q.62 .1 .42-.42Q.4-.08 .13-.05z"
      fill={gloss('ivory')}
    />
    <circle cy="-0.4" r="0.065" fill="none" stroke={PLASTICS.gold.main} stroke-width="0.04" />
    <path d="M-.13-.26H.13L.21 .02A.21 .19 0 0 1-.21 .02z" fill={gloss('fur')} />
    <ellipse cy="-0.27" rx="0.145" ry="0.1" fill={gloss('skin')} />
    <path d={disc(-0.06, -0.28, 0.028) + disc(0.06, -0.28, 0.028)} fill={INK} stroke="none" />
    <path d="M-.14-.03L-.06-.08M.14-.03L.06-.08" stroke={IVORY} stroke-width="0.045" />
    <path d="M-.09 .08H.09L0 .34z" fill={gloss(side)} stroke-width="0.018" />
  </g>
{:else if kind === 'boulder'}
  {#each [-0.56, 0.22] as x (x)}
    <rect {x} y="-0.52" width="0.34" height="0.42" rx="0.05" fill={gloss('pelt')} />
    <path d="M{x + 0.11}-.52v.14m.12 0v-.14" />
  {/each}
  <rect x="-0.19" y="-0.33" width="0.38" height="0.4" rx="0.04" fill={gloss('iron')} />
  <path d="M-.12-.22h.07m.1 0h.07" stroke="#7ff6ff" stroke-width="0.07" />
  <path d="M0-.1L.07-.03L0 .04L-.07-.03z" fill="#7ff6ff" stroke="none" />
{:else}
  <g transform="translate(0 -.17)">
    <path d="M-.14-.06L-.31 .08L-.12 .1zM.14-.06L.31 .08L.12 .1z" fill={PLASTICS.hide.main} />
    <path d="M-.15-.12Q-.22-.24-.14-.36L-.06-.17zM.15-.12Q.22-.24 .14-.36L.06-.17z" fill={IVORY} />
    <circle r="0.2" fill={gloss('hide')} />
    <ellipse cy="-0.19" rx="0.06" ry="0.07" fill={gloss('hide')} />
    <path d="M-.13-.07L-.04-.11M.13-.07L.04-.11" stroke-width="0.04" />
    <path
      d="M0-.02L.07 .12L.03 .12L0 .3L-.03 .12L-.07 .12z"
      fill={PLASTICS.ginger.main}
      stroke-width="0.018"
    />
  </g>
{/if}
