<!-- @component An event, for its organiser, for one of its players, or for someone who has just come. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address';
  import { EventFeed } from '../api/event-feed.svelte';
  import { keepSeat, seatIn } from '../api/seats';
  import type { EventView } from '../api/types';
  import { cleanAddress, secretInAddress } from '../battle/online/links';
  import { answerSummons } from '../battle/online/summons.svelte';
  import { CLUB_PATH } from '../paths';
  import Problems from '../ui/Problems.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Desk from './Desk.svelte';
  import OwnGame from './OwnGame.svelte';
  import Players from './Players.svelte';
  import Register from './Register.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import { limitsOf, stageOf, termsOf } from './terms';
  import { t } from './words';

  let { id, owner }: { id: string; owner: boolean } = $props();

  /** A link's seat is kept only once it has worked, so that a bad link displaces nothing. */
  let linked = $state(secretInAddress('seat'));
  let seat = $state(untrack(() => linked ?? seatIn(id)));
  let isBadLink = $state(false);
  const feed = untrack(() => new EventFeed(id, () => seat));
  const { view } = $derived(feed);
  const isPlayer = $derived(typeof view?.you === 'number');

  $effect(() => {
    if (!view || linked === null) return;
    if (!isPlayer || keepSeat(id, linked)) cleanAddress();
    [linked, seat, isBadLink] = [null, isPlayer ? linked : seatIn(id), !isPlayer];
  });
  answerSummons(feed, () => (owner ? null : seat));
</script>

<svelte:head><title>{view?.name ?? t('door-club')} · Brick Conquest</title></svelte:head>
<!-- A browser does not reload for a link that differs only in its secret. -->
<svelte:window onhashchange={() => location.hash.includes('=') && location.reload()} />

{#snippet standings(view: EventView)}
  <section class="card"><Standings {view} /></section>
{/snippet}

<TopBar>
  {#if owner}<a class="button" href={addressOf(CLUB_PATH)}>{t('club-all')}</a>{/if}
</TopBar>
<main class={{ owner }}>
  <div class="head stack">
    {#if view}
      <h1>{view.name} <span>{stageOf(view)}</span></h1>
      <p class="dim">{termsOf(view)}</p>
      {#if owner}<p class="dim small">{limitsOf(view)}</p>{/if}
    {/if}
    <Problems problems={feed.problems} />
    {#if isBadLink}<p class="warning" role="alert">{t('club-bad-link')}</p>{/if}
  </div>
  {#if view}
    <div class="stack">
      {#if owner}<Desk {feed} {view} />{/if}
      {#if isPlayer && seat}
        <OwnGame {feed} {view} {seat} />
      {:else if !owner && !view.over}
        <div class="card"><Register {feed} {view} bind:seat /></div>
      {/if}
      {#if view.over}{@render standings(view)}{/if}
      <Rounds {feed} {view} {owner} />
      {#if view.rounds.length > 0 && !view.over}{@render standings(view)}{/if}
    </div>
    <div class="stack">
      {#if owner}
        <section class="card stack">
          <h2>{t('club-scan')}</h2>
          <ShareLink label={t('club-link')} path="{CLUB_PATH}/{id}" />
        </section>
      {/if}
      {#if owner || view.rounds.length === 0}<Players {feed} {view} {owner} />{/if}
      {#if owner && !isPlayer && !view.over}
        <details class="card">
          <summary>{t('club-play-too')}</summary>
          <Register {feed} {view} bind:seat />
        </details>
      {/if}
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1rem;
    max-width: 36rem;
    margin: auto;
    padding: 1rem 0.75rem 3rem;
  }

  .head {
    grid-column: 1 / -1;
    gap: 0.2rem;
  }

  h1 {
    font-size: 1.6rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  h1 span {
    display: block;
    color: var(--gold);
    font-size: 0.7em;
  }

  summary {
    cursor: pointer;
  }

  @media (min-width: 900px) {
    .owner {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      max-width: 70rem;
    }
  }
</style>
