<svelte:options namespace="svg" />

<!-- @component Kit that takes both hands, drawn with the hands that hold it. -->
<script lang="ts">
  import type { Side } from '../../api/types';
  import type { Gear } from '../looks';
  import { gloss, IVORY, PLASTICS, TIMBER } from '../palette';
  import { box, disc } from '../shapes';
  import Sidearm from './Sidearm.svelte';

  let { kind, side }: { kind: Gear; side: Side } = $props();

  const RUNGS = [-0.72, -0.52, -0.32, -0.12, 0.08, 0.28].map((y) => box(-0.13, y, 0.26, 0.06));
</script>

{#snippet hands(leftX: number, leftY: number, rightX: number, rightY: number)}
  <path d={disc(leftX, leftY, 0.07) + disc(rightX, rightY, 0.07)} fill={PLASTICS.skin.main} />
{/snippet}

{#if kind === 'bow'}
  <path d="M-.44-.24L0-.14L.44-.24" fill="none" stroke={IVORY} stroke-width="0.02" />
  <path
    d="M-.47-.21Q-.33-.58 0-.57Q.33-.58 .47-.21Q.24-.44 0-.44Q-.24-.44-.47-.21z"
    fill="#ffd98c"
  />
  <path d="M-.022-.15V-.58H-.06L0-.7L.06-.58H.022V-.15z" fill={IVORY} stroke-width="0.018" />
  {@render hands(-0.1, -0.47, 0.2, -0.19)}
{:else if kind === 'crossbow'}
  <path d="M-.35-.46L0-.3L.35-.46" fill="none" stroke={IVORY} stroke-width="0.02" />
  <rect x="-0.065" y="-0.7" width="0.13" height="0.6" rx="0.03" fill={gloss('leather')} />
  <path d="M-.38-.44V-.52Q0-.72 .38-.52V-.44Q0-.6-.38-.44z" fill={gloss('steel')} />
  <path d="M-.05-.68L0-.8L.05-.68z" fill={IVORY} stroke-width="0.018" />
  {@render hands(-0.12, -0.27, 0.14, -0.22)}
{:else if kind === 'javelins'}
  {#each ['translate(-.3 -.15) rotate(-17)', 'translate(-.3 -.15) rotate(4)', 'translate(.33 -.25) rotate(5)'] as transform (transform)}
    <g {transform} stroke-width="0.018">
      <rect x="-0.026" y="-0.42" width="0.052" height="0.85" fill={TIMBER} />
      <path d="M0-.58L.065-.38H-.065z" fill={IVORY} />
    </g>
  {/each}
  {@render hands(-0.3, -0.15, 0.32, -0.18)}
{:else if kind === 'hatchets'}
  {#each [1, -1] as mirror (mirror)}
    <g transform="scale({mirror} 1) translate(.33 -.17) rotate(4) scale(.9)">
      <Sidearm kind="axe" />
    </g>
  {/each}
  {@render hands(-0.33, -0.17, 0.33, -0.17)}
{:else if kind === 'salves'}
  <rect x="-0.47" y="-0.46" width="0.3" height="0.26" rx="0.05" fill={gloss('leather')} />
  <path d="M-.32-.46V-.2" stroke={IVORY} stroke-width="0.06" stroke-linecap="butt" />
  <path d={box(0.26, -0.62, 0.1, 0.16)} fill={IVORY} />
  <circle cx="0.31" cy="-0.37" r="0.15" fill={gloss('lime')} />
  {@render hands(-0.3, -0.17, 0.31, -0.19)}
{:else}
  <g transform="translate(.36 0) rotate(4)" fill="#f0bd72" stroke-width="0.02">
    <path d={RUNGS.join('')} />
    <path d={box(-0.17, -0.82, 0.07, 1.26) + box(0.1, -0.82, 0.07, 1.26)} />
  </g>
  <circle cx="-0.33" cy="-0.22" r="0.13" fill={gloss('ivory')} />
  <circle cx="-0.33" cy="-0.22" r="0.06" fill={gloss(side)} />
  {@render hands(-0.27, -0.11, 0.24, -0.2)}
{/if}
