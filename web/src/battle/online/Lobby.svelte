<!-- @component Before the table: the host waits, the guest sits down, a latecomer is told so. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetchTerms } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import type { Brief, Problem, Terms } from '../../api/types';
  import { setAlbum } from '../../art/album';
  import Emblem from '../../art/Emblem.svelte';
  import { SIDES } from '../../api/sides';
  import type { Session } from '../session.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import Diorama from '../../setup/Diorama.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import { sideName } from '../naming';
  import { pathTo } from './links';
  import Later from '../../ui/Later.svelte';
  import Problems from '../../ui/Problems.svelte';

  let { session, brief, children }: { session: Session; brief: Brief; children: Snippet } =
    $props();

  const { ticket } = $derived(session);
  const clocks = $derived(session.told?.now.clocks);
  /** Our own sitting down is announced like anyone's, and must not look like being too late. */
  let joining = $state(false);

  const join = (is: boolean): void => void (joining = is);

  let terms = $state.raw<Terms>();
  let problems = $state.raw<Problem[]>([]);

  const pictures = $derived({ ...terms?.edition?.pictures, ...brief.pictures });
  setAlbum({ pictures: () => pictures });

  // Each new proposal brings a new brief.
  $effect(() => {
    if (!brief.lobby) return;
    let current = true;
    fetchTerms(session.id).then(
      (it) => current && ([terms, problems] = [it, []]),
      (error) => current && (problems = problemsOf(error)),
    );
    return () => (current = false);
  });

  const stage = $derived.by(() => {
    if (brief.lobby && brief.seats.length > 0 && terms?.proposal) return 'proposal';
    if (brief.lobby) return brief.seats.length > 0 ? 'host' : ticket.invite ? 'guest' : 'early';
    return joining ? 'guest' : ticket.invite ? 'late' : null;
  });
</script>

<svelte:head>
  {#if stage}<title>{t(`lobby-${stage}`)} · Brick Conquest</title>{/if}
</svelte:head>

{#if stage}
  <TopBar />
  <main>
    <div class="card stack">
      <h1>{t(`lobby-${stage}`)}</h1>
      <p class="row">
        <span class="dim">{say(brief.title)}:</span>
        {#each SIDES as side (side)}
          {const unknown = $derived(brief.lobby?.side === side && brief.lobby.army)}
          <b class={side}><Emblem {side} /> {unknown ? '?' : sideName(brief, side)}</b>
        {/each}
      </p>
      <p>{t(clocks && stage === 'guest' ? 'lobby-guest-timed' : `lobby-${stage}-about`)}</p>
      {#if clocks}<p class="dim">
          {t('clocks-each', { minutes: clocks.each / 60_000 })}. {t('clocks-begin')}
        </p>{/if}
      {#if ticket.badLink}<p class="warning small" role="alert">{t('bad-link')}</p>{/if}
      {#if !session.connected}
        <p class="bad" role="status">{t('reconnecting')}</p>
      {:else if stage === 'host' && brief.lobby?.invite}
        <Later
          part={import('../../ui/ShareLink.svelte')}
          label={t('invitation-link')}
          path={pathTo(session.id, 'invite', brief.lobby.invite)}
        />
        <p class="dim small">{t('lobby-host-later')}</p>
      {/if}
      <Problems {problems} />
      {#if stage === 'proposal' && brief.lobby && terms?.proposal}
        <Later
          part={import('./Proposal.svelte')}
          {session}
          proposal={terms.proposal}
          side={brief.lobby.side}
        />
      {:else if stage === 'guest' && brief.lobby && terms}
        <Later
          part={import('./TermsCard.svelte')}
          battle={session.id}
          {terms}
          host={brief.lobby.side === 'red' ? 'blue' : 'red'}
        />
        <Later
          part={import('./JoinForm.svelte')}
          {session}
          lobby={brief.lobby}
          {terms}
          {joining}
          onjoining={join}
        />
      {:else if stage === 'late'}
        <button class="primary" onclick={() => ticket.dropInvite()}>{t('watch-battle')}</button>
      {/if}
    </div>
    <Diorama />
  </main>
{:else}
  {@render children()}
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    align-items: center;
    gap: 1rem 2rem;
    max-width: 72rem;
    margin: auto;
    padding: clamp(1rem, 5vw, 6rem) 0.75rem 1rem;
  }

  .card {
    gap: 0.8rem;
    padding: 1.3rem;
  }

  h1 {
    color: var(--gold);
    font-size: 1.7rem;
    line-height: 1.15;
  }

  .row {
    gap: 0.1rem 0.7rem;
  }
</style>
