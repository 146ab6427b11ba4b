<!-- @component The kinds of terrain, each with its picture and what it does, to pick from. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Area from '../../art/Area.svelte';
  import Objective from '../../art/Objective.svelte';
  import Road from '../../art/Road.svelte';
  import { extentOf } from '../../art/terrain/extent';
  import Wall from '../../art/Wall.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { usualArea, type TerrainPick } from '../adding';
  import { areaOf } from '../drawing';
  import { getFreeTable } from '../free-table.svelte';

  let { onpick }: { onpick: (pick: TerrainPick) => void } = $props();

  const freeTable = getFreeTable();
  const id = $props.id();
</script>

{#snippet choice(pick: TerrainPick, name: string, about: string, picture: Snippet)}
  {const own = $derived(
    `${id}-${typeof pick === 'string' ? pick : freeTable.terrain.indexOf(pick)}`,
  )}
  <button aria-label={name} aria-describedby={own} onclick={() => onpick(pick)}>
    <svg viewBox="-3.3 -2.3 6.6 4.6" aria-hidden="true">{@render picture()}</svg>
    <span>{name}<span id={own} class="small dim about">{about}</span></span>
  </button>
{/snippet}

<div class="stack">
  {#each ['objectives', 'walls', 'roads'] as const as list (list)}
    {#snippet picture()}
      {#if list === 'walls'}
        <g><Wall width={5} depth={2.5} /></g>
      {:else if list === 'roads'}
        <g><Road width={7} depth={2} at={{ x: 0, y: 0 }} /></g>
      {:else}
        <g transform="scale(2.2)"><Objective holder={null} /></g>
      {/if}
    {/snippet}
    {@render choice(list, t(`referee-${list}`), t(`referee-${list}-about`), picture)}
  {/each}
  {#each freeTable.terrain as kind (kind.key)}
    {#snippet picture()}
      <g><Area look={kind.look} extent={extentOf(areaOf(usualArea(kind, [0, 0])))} /></g>
    {/snippet}
    {@render choice(kind, say(kind.name), say(kind.about ?? undefined), picture)}
  {/each}
</div>

<style>
  div {
    gap: 0.35rem;
  }

  button {
    justify-content: start;
    gap: 0.7rem;
    padding: 0.35rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  svg {
    flex: none;
    width: 5rem;
    border-radius: 6px;
    background: #5aa64b;
  }

  .about {
    display: block;
    font-weight: 400;
  }
</style>
