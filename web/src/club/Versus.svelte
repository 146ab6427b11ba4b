<!-- @component A table's two players, with the score between them. The winner is marked. -->
<script lang="ts">
  import { ofSide, SIDES } from '../api/sides';
  import type { EventTable, EventView } from '../api/types';
  import Emblem from '../art/Emblem.svelte';
  import { t } from './words';

  /** `score` is that of a battle still under way. */
  let { view, table, score }: { view: EventView; table: EventTable; score?: [number, number] } =
    $props();

  const { result } = $derived(table);
</script>

<span class="versus">
  {#each SIDES as side (side)}
    <span class={[side, { won: result?.winner === side }]}>
      <Emblem {side} />
      {#if result?.winner === side}<span role="img" aria-label={t('club-winner')}>★</span>{/if}
      {view.players[ofSide(table.players, side)]?.name}
    </span>
    {#if side === 'red'}<b>{(result?.score ?? score)?.join(' : ') ?? '–'}</b>{/if}
  {/each}
</span>

<style>
  .versus {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6em;
  }

  .versus > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .blue {
    text-align: right;
  }

  .won {
    font-weight: 800;
  }

  [role='img'] {
    color: var(--gold);
  }
</style>
