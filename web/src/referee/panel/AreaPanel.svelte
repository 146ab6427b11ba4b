<!-- @component An area: its kind, what that does, and whether it is round. -->
<script lang="ts">
  import type { AreaDoc } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { reshaped } from '../shapes';

  let { area, index }: { area: AreaDoc; index: number } = $props();

  const freeTable = getFreeTable();
  const about = $derived(freeTable.terrain.find((it) => it.key === area.kind)?.about);
  const isRound = $derived(area.radius !== undefined);

  const become = (next: AreaDoc): void =>
    freeTable.edit((doc) => doc.areas?.splice(index, 1, next));
</script>

{#if about}<p class="small sentence">{say(about)}</p>{/if}
<div class="row">
  <select
    class="grow"
    aria-label={t('referee-area-kind')}
    bind:value={() => area.kind, (kind) => become({ ...area, kind })}
  >
    {#each freeTable.terrain as { key, name } (key)}<option value={key}>{say(name)}</option>{/each}
  </select>
  {#each [true, false] as round (round)}
    <button
      class="small"
      aria-pressed={round === isRound}
      onclick={() => round !== isRound && become(reshaped(area))}
    >
      {t(round ? 'referee-round-area' : 'referee-square-area')}
    </button>
  {/each}
</div>

<style>
  select {
    width: 5rem;
  }

  .sentence::first-letter {
    text-transform: uppercase;
  }
</style>
