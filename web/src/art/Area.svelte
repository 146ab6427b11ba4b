<svelte:options namespace="svg" />

<!-- @component An area of terrain about the origin, unturned. It ends where its rules end. -->
<script lang="ts">
  import type { TerrainLook } from '../api/types';
  import { gloss } from './palette';
  import { rosette, star } from './shapes';
  import { plate, terraceInset, type Extent } from './terrain/extent';
  import Gate from './terrain/Gate.svelte';
  import { strewn } from './terrain/scatter';
  import Wood from './terrain/Wood.svelte';

  interface Props {
    look: TerrainLook;
    extent: Extent;
    /** Whether it has been opened or broken, and so does nothing. */
    open?: boolean;
    /** The share of its wounds that it has lost: 1 once it is broken. */
    damage?: number;
  }

  let { look, extent, open = false, damage = 0 }: Props = $props();

  const GRASSES = ['#79b648', '#98c957', '#bbd96f'];

  const least = $derived(Math.min(extent.x, extent.y));
</script>

{#snippet flat(fill: string, rim: string, patterns: string[], inset = 0)}
  {#each [fill, ...patterns.map((it) => `url(#art-${it})`)] as paint (paint)}
    <rect {...plate(extent, inset)} fill={paint} />
  {/each}
  <rect {...plate(extent, inset + 0.035)} fill="none" stroke={rim} stroke-width="0.07" />
{/snippet}

{#snippet raised(fill: string, rim: string, inset: number)}
  <rect {...plate(extent, inset)} transform="translate(.1 .15)" fill="#06180f55" />
  {@render flat(fill, rim, ['studs', 'sheen'], inset)}
{/snippet}

{#if look === 'gate'}
  <Gate {extent} {open} {damage} />
{:else}
  <g opacity={open ? 0.3 : undefined}>
    {#if look === 'wood'}
      <Wood {extent} />
    {:else if look === 'water'}
      {@render flat('#3a9bd0', '#a9dff0', ['ripples'])}
    {:else if look === 'marsh'}
      {@render flat('#5a6d3a', '#37451f', ['studs', 'reeds'])}
    {:else if look === 'hill'}
      {#each GRASSES as fill, tier (tier)}
        {@render raised(fill, '#587a2a', tier * terraceInset(extent))}
      {/each}
    {:else if look === 'rocks'}
      {@render flat('#6d7068', '#3d444f', ['studs'])}
      {#each strewn(extent, 0.75) as { x, y, radius }, index (index)}
        <use href="#art-rock" transform="translate({x} {y}) scale({radius})" />
      {/each}
    {:else if look === 'shrine'}
      {@render raised('#cfc8b6', '#7d7663', 0)}
      {@render raised('#f1ead6', '#a59d86', least * 0.16)}
      <g transform="scale({least})" stroke="#6b6350" stroke-width="0.02">
        <path d={rosette(0.04, 0.05, 6, 0.64, 0.12)} fill="#0004" stroke="none" />
        <path d={rosette(0, 0, 6, 0.64, 0.12) + rosette(0, 0, 6, 0.64, 0.05)} fill="#fff" />
        <path d={star(8, 0.42, 0.22)} fill={gloss('gold')} />
        <circle r="0.12" fill={gloss('violet')} />
      </g>
    {:else}
      {@render flat('#97894f', '#665a2e', ['studs', 'rubble'])}
    {/if}
  </g>
{/if}
