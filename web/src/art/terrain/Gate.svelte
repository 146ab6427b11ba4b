<svelte:options namespace="svg" />

<!-- @component Two timber leaves on a stone sill: shut, cracked, swung open, or in splinters. -->
<script lang="ts">
  import { INK, TIMBER } from '../palette';
  import { box, disc } from '../shapes';
  import { plate, type Extent } from './extent';

  let { extent, open, damage }: { extent: Extent; open: boolean; damage: number } = $props();

  const PLANKS = [0, 1, 2, 3, 4];

  const long = $derived(Math.max(extent.x, extent.y) * (extent.round ? 0.9 : 1));
  const thick = $derived(Math.min(extent.x, extent.y, 1) * (open ? 0.3 : 0.75));
  const plank = $derived(long / PLANKS.length);
  const broken = $derived(damage >= 1);
</script>

{#each ['#b4b0a4', 'url(#art-bond)'] as fill (fill)}
  <rect {...plate(extent)} {fill} opacity={open ? 0.55 : 1} />
{/each}
<g
  transform={extent.y > extent.x ? 'matrix(0 1 1 0 0 0)' : undefined}
  stroke={INK}
  stroke-width="0.035"
  stroke-linejoin="round"
  data-gate={broken ? 'broken' : open ? 'open' : damage > 0 ? 'damaged' : 'shut'}
>
  {#each [1, -1] as mirror (mirror)}
    <g transform="scale({mirror} 1) translate({-long} 0)">
      <g transform={open && !broken ? `translate(${thick} 0) rotate(-84)` : undefined}>
        {#each PLANKS as index (index)}
          {const x = $derived((index + 0.5) * plank)}
          {#if broken}
            <path
              d="M-.35-.08H.3L.2 0L.35 .08H-.35z"
              transform="translate({x} {((index % 3) - 1) * 0.25}) rotate({index * 67 +
                mirror * 25})"
              fill={index % 2 ? TIMBER : '#8f5728'}
            />
          {:else}
            <path
              d={box(x - plank / 2, -thick, plank, 2 * thick)}
              fill={index % 2 ? '#a8682f' : '#bd7d3c'}
            />
            <path
              d={box(x - plank / 2, -thick / 4, plank, thick / 2)}
              fill="#47505e"
              stroke="none"
            />
            <path d={disc(x, 0, thick / 6)} fill="#dfe5ea" stroke="none" />
            {#if PLANKS.length - index <= Math.ceil(damage * PLANKS.length)}
              <path
                d="M-.3-1L.25-.4L-.05-.05L.35 .5L0 1L.05 .5L-.4 0L-.1-.4z"
                transform="translate({x} 0) scale({plank * mirror} {thick})"
                fill="#1d1208"
                stroke="#ffe0a8"
                stroke-width="0.07"
              />
            {/if}
          {/if}
        {/each}
      </g>
    </g>
  {/each}
</g>
