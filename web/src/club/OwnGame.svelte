<!-- @component What one player is to do now. -->
<script lang="ts">
  import { parameter } from '../address';
  import type { EventFeed } from '../api/event-feed.svelte';
  import type { EventView } from '../api/types';
  import { goToBattle } from '../battle/online/summons.svelte';
  import { say } from '../i18n/language.svelte';
  import Register from './Register.svelte';
  import { t } from './words';

  let { feed, view, seat }: { feed: EventFeed; view: EventView; seat: string } = $props();

  const you = $derived(view.you ?? -1);
  const own = $derived(view.players[you]);
  const { table } = $derived(feed);
  const isPlaying = $derived(table && !table.result);
  const mayChange = $derived(
    view.rounds.every(
      (it) => !it.byes.includes(you) && it.tables.every((at) => !at.players.includes(you)),
    ),
  );
  // He may be back from the army builder.
  let changing = $state(parameter('army') !== null);

  const news = $derived.by(() => {
    if (own?.dropped) return t('club-you-dropped');
    const place = view.standings.find((it) => it.player === you)?.place ?? 0;
    if (view.over) return t('club-you-placed', { place });
    if (view.rounds.at(-1)?.byes.includes(you))
      return t(view.system === 'round-robin' ? 'club-you-rest' : 'club-you-bye');
    if (!table || table.result) return t('club-you-wait');
    const [red, blue] = table.players;
    return t(table.real ? 'club-you-play-real' : 'club-you-play', {
      table: table.number,
      side: red === you ? 'red' : 'blue',
      opponent: feed.nameOf(red === you ? blue : red),
    });
  });
</script>

<section class="card stack">
  <h2>{own?.name} · {say(own?.army)}</h2>
  <p role="status">{news}</p>
  {#if table && isPlaying && !table.real}
    <button class="primary" onclick={() => goToBattle(table.battle, seat)}>
      {t('club-to-battle')}
    </button>
  {:else if changing && mayChange}
    <Register {feed} {view} {seat} ondone={() => (changing = false)} />
  {:else if mayChange}
    <button onclick={() => (changing = true)}>{t('club-change')}</button>
  {/if}
</section>

<style>
  section {
    box-shadow: inset 0 0 0 2px var(--gold);
    overflow-wrap: anywhere;
  }

  p {
    font-size: 1.1rem;
  }
</style>
