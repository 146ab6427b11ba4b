<!-- @component Every round's tables, the latest first. -->
<script lang="ts">
  import { addressOf } from '../address';
  import type { EventFeed } from '../api/event-feed.svelte';
  import type { EventView } from '../api/types';
  import { pathTo } from '../battle/online/links';
  import ResultDialog from './ResultDialog.svelte';
  import Versus from './Versus.svelte';
  import { t } from './words';

  let { feed, view, owner }: { feed: EventFeed; view: EventView; owner: boolean } = $props();

  let edited = $state.raw<{ round: number; table: number } | null>(null);
</script>

{#each [...view.rounds.entries()].reverse() as [round, { tables, byes }] (round)}
  <details class="card" open={round === view.rounds.length - 1} data-round={round + 1}>
    <summary>{t('club-round', { round: round + 1 })}</summary>
    <ol class="plain">
      {#each tables as table, index (index)}
        <li>
          <span class="dim">{index + 1}</span>
          <Versus {view} {table} />
          <span class="row small">
            {#if table.real}
              <span class="dim">{t('club-real')}</span>
            {:else}
              <a href={addressOf(pathTo(table.battle))}>{t('club-watch')}</a>
            {/if}
            {#if owner}
              <button onclick={() => (edited = { round, table: index })}>{t('club-result')}</button>
            {/if}
          </span>
        </li>
      {/each}
    </ol>
    {#if byes.length > 0}
      <p class="dim small">
        {t('club-byes', { names: byes.map((it) => feed.nameOf(it)).join(', ') })}
      </p>
    {/if}
  </details>
{/each}

{#if edited}<ResultDialog {feed} {view} {...edited} onclose={() => (edited = null)} />{/if}

<style>
  summary {
    font-weight: 700;
    cursor: pointer;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.2rem 0.7rem;
    padding: 0.4rem 0;
    border-top: 1px solid var(--line);
  }

  li > :global(.versus) {
    flex-basis: 15rem;
  }

  li:first-child {
    border: 0;
  }
</style>
