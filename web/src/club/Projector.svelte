<!-- @component An event on one screen that nobody touches: the tables live, the standings, the code. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { EventFeed } from '../api/event-feed.svelte';
  import { problemsOf } from '../api/problem';
  import { reach } from '../api/reach.svelte';
  import type { EventView } from '../api/types';
  import { CLUB_PATH } from '../paths';
  import Problems from '../ui/Problems.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import LiveTable from './LiveTable.svelte';
  import Standings from './Standings.svelte';
  import { stageOf, termsOf, tieBreaksOf } from './terms';
  import { t } from './words';

  let { id }: { id: string } = $props();

  /** More tables, or more lines of the standings, are shown in turn. */
  const [MOST_TABLES, MOST_LINES, TURN_MS] = [6, 10, 10_000];

  const feed = untrack(() => new EventFeed(id));
  const { view } = $derived(feed);
  const round = $derived(view?.rounds.at(-1));
  let turn = $state(0);

  function shown<T>(all: T[], most: number): T[] {
    const pages = Math.max(1, Math.ceil(all.length / most));
    const size = Math.ceil(all.length / pages);
    return all.slice((turn % pages) * size).slice(0, size);
  }

  const tables = $derived(shown([...(round?.tables.entries() ?? [])], MOST_TABLES));

  $effect(() => {
    const timer = setInterval(() => turn++, TURN_MS);
    return () => clearInterval(timer);
  });
  // The door may be opened from another window.
  $effect(() => {
    void turn;
    reach.refresh().catch(problemsOf);
  });
</script>

<svelte:head><title>{view?.name ?? t('door-club')} · Brick Conquest</title></svelte:head>

{#snippet standings(view: EventView, most: number)}
  <Standings view={{ ...view, standings: shown(view.standings, most) }} explained={false} />
{/snippet}

{#snippet code()}
  {#if reach.origin}
    <div class="code">
      <QrCode link="{reach.origin}{CLUB_PATH}/{id}" />
      <p>{t('club-scan')}</p>
    </div>
  {:else}
    <p class="callout">{t('club-door-is-shut')}</p>
  {/if}
{/snippet}

<main class={{ gathering: !round }}>
  <header>
    {#if view}
      <h1>{view.name} <span>{stageOf(view)}</span></h1>
      <p class="dim">{termsOf(view)}</p>
      {#if view.paused}<p class="warning">{t('clocks-paused')}</p>{/if}
    {/if}
    <Problems problems={feed.problems} />
  </header>
  {#if view?.over}
    <section class="card final">{@render standings(view, MOST_LINES + 4)}</section>
  {:else if view && round}
    <div class="tables" style:--columns={Math.ceil(Math.sqrt(tables.length))}>
      {#each tables as [index, table] (`${table.battle} ${table.real}`)}
        <LiveTable {view} {table} number={index + 1} />
      {/each}
    </div>
    <aside class="card">
      <div class="lines">{@render standings(view, MOST_LINES)}</div>
      {#if round.byes.length > 0}
        <p>{t('club-byes', { names: round.byes.map((it) => feed.nameOf(it)).join(', ') })}</p>
      {/if}
      {@render code()}
    </aside>
  {:else if view}
    {@render code()}
    <aside class="card">
      {const names = $derived(view.players.filter((it) => !it.dropped).map((it) => it.name))}
      <h2>{t('club-players', { count: names.length })}</h2>
      <ul class="plain row">
        {#each names as name (name)}<li>{name}</li>{/each}
      </ul>
    </aside>
  {/if}
  {#if view && round}<footer class="dim">{tieBreaksOf(view)}</footer>{/if}
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1.7fr) minmax(0, 1fr);
    gap: 0.6em;
    height: 100dvh;
    padding: 0.8em;
    font-size: clamp(13px, 2.3vh, 1.3vw);
  }

  .final,
  footer {
    grid-column: 1 / -1;
  }

  .final {
    justify-self: center;
    width: min(100%, 44em);
    overflow: hidden;
    font-size: 1.15em;
  }

  .lines {
    min-height: 0;
    overflow: hidden;
  }

  footer {
    font-size: 0.85em;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    gap: 0 1em;
  }

  h1 {
    font-size: 1.7em;
  }

  h1 span {
    margin-left: 0.4em;
    color: var(--gold);
  }

  h2 {
    font-size: 1.3em;
  }

  .tables {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.6em;
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    overflow: auto;
  }

  li {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--raised);
    font-size: 1.2em;
  }

  .code {
    display: flex;
    align-items: center;
    gap: 1em;
    margin-top: auto;
  }

  .code > :global(svg) {
    flex: none;
    width: 7.5em;
  }

  .gathering .code {
    flex-direction: column;
    margin: auto;
    font-size: 1.5em;
  }

  .gathering .code > :global(svg) {
    width: min(68vh, 55vw);
  }

  .callout {
    align-self: center;
  }
</style>
