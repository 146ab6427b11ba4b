<!-- @component The kinds of terrain, to pick from. -->
<script lang="ts">
  import Objective from '../../art/Objective.svelte';
  import Road from '../../art/Road.svelte';
  import Wall from '../../art/Wall.svelte';
  import Wood from '../../art/terrain/Wood.svelte';
  import { t } from '../../i18n/language.svelte';
  import { TERRAIN, type TerrainList } from '../things';

  let { onpick }: { onpick: (list: TerrainList) => void } = $props();
</script>

<div>
  {#each TERRAIN as list (list)}
    <button onclick={() => onpick(list)}>
      <svg viewBox="-3 -1.7 6 3.4" aria-hidden="true">
        {#if list === 'walls'}
          <Wall width={4.6} depth={2.3} />
        {:else if list === 'woods'}
          <Wood extent={{ x: 1.5, y: 1.5, round: true }} />
        {:else if list === 'roads'}
          <Road width={6} depth={2} at={{ x: 0, y: 0 }} />
        {:else}
          <g transform="scale(1.7)"><Objective holder={null} /></g>
        {/if}
      </svg>
      {t(`referee-${list}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  button {
    flex-direction: column;
    padding: 0.4rem;
  }

  svg {
    width: 100%;
    border-radius: 6px;
    background: #5aa64b;
  }
</style>
