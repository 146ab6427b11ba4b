<svelte:options namespace="svg" />

<!-- @component Headgear from above. Each kind has its own outline or colour, to read at 12 pixels. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import type { HeadKind } from '../looks';
  import { gloss, INK, IVORY, PLASTICS, type Material } from '../palette';
  import { box, disc, rosette, star } from '../shapes';
  import WildHead from './WildHead.svelte';

  let { kind, side }: { kind: HeadKind; side: Side } = $props();
</script>

{#snippet face()}
  <ellipse cy="-0.11" rx="0.155" ry="0.15" fill={gloss('skin')} />
{/snippet}

{#snippet dome(material: Material, radius: number)}
  <circle r={radius} fill={gloss(material)} />
{/snippet}

<g transform="translate(0 .04)">
  {#if kind === 'helmet'}
    {@render face()}
    {@render dome('steel', 0.205)}
    <rect
      x="-0.03"
      y="-0.29"
      width="0.06"
      height="0.49"
      rx="0.03"
      fill={PLASTICS.steel.main}
      stroke-width="0.016"
    />
  {:else if kind === 'kettle'}
    {@render dome('steel', 0.25)}
    <circle r="0.145" fill={gloss('steel')} stroke-width="0.018" />
    <circle r="0.04" fill={PLASTICS.iron.main} stroke="none" />
  {:else if kind === 'morion'}
    <path d="M0-.34Q.44 0 0 .33Q-.44 0 0-.34z" fill={gloss('steel')} />
    <circle r="0.145" fill={gloss('steel')} stroke-width="0.018" />
    <ellipse rx="0.035" ry="0.2" fill={PLASTICS.iron.main} stroke="none" />
  {:else if kind === 'greathelm'}
    <path d="M0-.25L.19-.16V.12Q.19 .21 .1 .21H-.1Q-.19 .21-.19 .12V-.16z" fill={gloss('iron')} />
    <path
      d="M0-.2V.17M-.15-.05H.15"
      stroke={PLASTICS.steel.light}
      stroke-width="0.055"
      stroke-linecap="butt"
    />
  {:else if kind === 'mane'}
    <path d="M-.17-.1Q-.14-.3 0-.4Q.14-.3 .17-.1z" fill={gloss('ginger')} />
    {@render face()}
    <path d={disc(0, 0.24, 0.065) + disc(0, 0.34, 0.05)} fill={PLASTICS.ginger.main} />
    {@render dome('ginger', 0.195)}
    <path
      d="M0-.17V.17M-.08-.13Q-.16 0-.06 .15M.08-.13Q.16 0 .06 .15"
      fill="none"
      stroke={PLASTICS.ginger.dark}
      stroke-width="0.018"
    />
  {:else if kind === 'feathered'}
    {@render face()}
    <path d="M0-.29Q.23-.08 .2 .07A.205 .17 0 0 1-.2 .07Q-.23-.08 0-.29z" fill={gloss('leather')} />
    <path d="M0-.2V.16" stroke={PLASTICS.leather.dark} />
    <path d="M-.08 0Q-.24 .1-.2 .32Q-.05 .2-.08 0z" fill={IVORY} stroke-width="0.018" />
  {:else if kind === 'coif'}
    {@render face()}
    {@render dome('ivory', 0.2)}
    <path
      d="M-.18 0H.18M0-.18V.18"
      stroke={PLASTICS.leather.main}
      stroke-width="0.045"
      stroke-linecap="butt"
    />
  {:else if kind === 'hood'}
    {@render face()}
    <path d="M-.18-.18Q0-.1 .18-.18Q.32 .14 0 .42Q-.32 .14-.18-.18z" fill={gloss('moss')} />
    <path d="M0-.08V.32" stroke={PLASTICS.moss.dark} />
  {:else if kind === 'crest'}
    {@render face()}
    {@render dome('gold', 0.205)}
    <path d="M-.3 .02Q0-.12 .3 .02L.26 .14Q0 .02-.26 .14z" fill={gloss('ivory')} />
  {:else if kind === 'beret'}
    {@render face()}
    <path d={rosette(0, 0, 8, 0.16, 0.08)} fill={PLASTICS.violet.dark} />
    {@render dome('violet', 0.17)}
    <path d="M.08-.12Q-.24-.14-.3 .2Q-.08 .06 .08-.12z" fill={IVORY} stroke-width="0.018" />
  {:else if kind === 'crown'}
    <path d={star(10, 0.26, 0.19)} fill={gloss('gold')} />
    <path d={rosette(0, 0, 10, 0.25, 0.035)} fill={IVORY} stroke-width="0.014" />
    {@render dome(side, 0.13)}
    <circle r="0.04" fill={IVORY} stroke="none" />
  {:else if kind === 'horns'}
    {@render face()}
    <path
      d="M-.14 .09Q-.5 0-.27-.42Q-.28-.12-.12-.08zM.14 .09Q.4 0 .2-.4Q.22-.12 .12-.08z"
      fill={IVORY}
    />
    {@render dome('iron', 0.19)}
    {@render dome('gold', 0.06)}
  {:else if kind === 'goggles'}
    {@render face()}
    {@render dome('leather', 0.2)}
    <path d={box(-0.19, -0.08, 0.38, 0.05)} fill={INK} stroke="none" />
    <path d={disc(-0.08, -0.07, 0.07) + disc(0.08, -0.07, 0.07)} fill="#c8f4ff" />
  {:else if kind === 'plume'}
    <path d="M0-.31L.19-.1A.21 .21 0 1 1-.19-.1z" fill={gloss('steel')} />
    <path d="M-.11-.12L0-.2L.11-.12" fill="none" stroke-width="0.035" />
    <path
      d="M0-.07C.2 .04 .17 .36 .08 .6L.01 .5L-.07 .58C-.16 .34-.18 .04 0-.07z"
      fill={gloss(side)}
    />
    <path d="M0 0Q.03 .2 .01 .42" fill="none" stroke={IVORY} />
  {:else if kind === 'wreath'}
    {@render face()}
    <path d={star(9, 0.29, 0.17)} fill={gloss('lime')} stroke-width="0.02" />
    {@render dome('fur', 0.135)}
    <path d={rosette(0, 0, 3, 0.18, 0.04)} fill={IVORY} stroke-width="0.014" />
  {:else if kind === 'wings'}
    {@render face()}
    {#each [1, -1] as mirror (mirror)}
      <path
        d="M.12-.13Q.4-.12 .47 .2L.35 .14L.35 .28L.25 .17L.21 .27L.12 .08z"
        transform="scale({mirror} 1)"
        fill="#fff"
      />
    {/each}
    <path
      d={disc(0, 0.42, 0.05) + disc(0, 0.33, 0.06) + disc(0, 0.23, 0.07)}
      fill={PLASTICS.ginger.main}
    />
    {@render dome('steel', 0.185)}
    <path d="M0-.24L.07 0L0 .17L-.07 0z" fill={gloss('gold')} stroke-width="0.016" />
  {:else if kind === 'hat'}
    {@render dome('violet', 0.28)}
    {@render dome('gold', 0.18)}
    <path d="M-.14-.03A.14 .14 0 0 1 .14-.03L.1 .22L-.13 .47L-.08 .2z" fill={gloss('violet')} />
    <path d={star(5, 0.1, 0.045)} fill={IVORY} stroke="none" />
  {:else if kind === 'wimple'}
    {@render face()}
    <path d="M-.19-.16Q0-.22 .19-.16L.24 .3H-.24z" fill={gloss('ivory')} />
    <path d="M-.13-.07Q.16-.1 .12 .21Q-.16 .2-.13-.07z" fill={gloss('moss')} stroke-width="0.016" />
    <path d="M-.06 0L.14 .23" stroke={PLASTICS.moss.dark} />
  {:else if kind === 'diadem'}
    {@render face()}
    <path d={star(7, 0.34, 0.2)} fill={gloss('gold')} />
    <path d={rosette(0, 0, 7, 0.3, 0.05)} fill={gloss(side)} stroke-width="0.016" />
    {@render dome('violet', 0.14)}
    <path d="M0-.13V.13M-.13 0H.13" stroke={PLASTICS.gold.main} stroke-width="0.05" />
  {:else if kind === 'cowl'}
    {@render face()}
    <path d="M-.2-.12Q0-.22 .2-.12Q.24 .16 0 .38Q-.24 .16-.2-.12z" fill={gloss('violet')} />
    <path d="M0-.14V.3" stroke={IVORY} stroke-width="0.04" />
  {:else if kind === 'fur-cap'}
    {@render dome('fur', 0.26)}
    {@render dome(side, 0.13)}
  {:else}
    <WildHead {kind} {side} />
  {/if}
</g>
