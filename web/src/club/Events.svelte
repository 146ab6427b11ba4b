<!-- @component The organiser's events, and the form for a new one. -->
<script lang="ts">
  import { connection } from '#connection';
  import { addressOf } from '../address';
  import { fetchCatalog, lookUp } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { ListedEvent } from '../api/types';
  import { changedAt } from '../home/listed';
  import { CLUB_PATH } from '../paths';
  import NeedsProgram from '../setup/NeedsProgram.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import NewEvent from './NewEvent.svelte';
  import { t } from './words';

  let { owner }: { owner: boolean } = $props();
</script>

<svelte:head><title>{t('door-club')} · Brick Conquest</title></svelte:head>

<TopBar />
<main class="stack">
  <h1>{t('door-club')}</h1>
  <p class="dim">{t('club-about')}</p>
  {#if !connection.takesGuests}
    <NeedsProgram />
  {:else if !owner}
    <p class="callout">{t('club-not-owner')}</p>
  {:else}
    {#await Promise.all([lookUp<ListedEvent[]>('events'), fetchCatalog()]) then [events, catalog]}
      {#each events as { id, name, created } (id)}
        <a class="card row" href={addressOf(`${CLUB_PATH}/${id}`)}>
          <b class="grow">{name}</b><span class="dim small">{changedAt(created)}</span>
        </a>
      {/each}
      <NewEvent {catalog} />
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
  {/if}
</main>

<style>
  main {
    max-width: 36rem;
    margin: auto;
    padding: 1rem 0.75rem 3rem;
  }

  a {
    text-decoration: none;
  }
</style>
