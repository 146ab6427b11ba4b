<!-- @component One of my battles: how it stands, and what can be done with it. -->
<script lang="ts">
  import { addressOf } from '../address';
  import { keepSeat } from '../api/seats';
  import type { Listed } from '../api/types';
  import Emblem from '../art/Emblem.svelte';
  import { ofSide, SIDES } from '../api/sides';
  import { say, t } from '../i18n/language.svelte';
  import ExportButton from '../battle/ExportButton.svelte';
  import { sideName } from '../battle/naming';
  import { pathTo } from '../battle/online/links';
  import { FROM_THE_START } from '../battle/replay/opening';
  import { changedAt, opponentIn } from './listed';

  let { battle, ondelete }: { battle: Listed; ondelete: () => void } = $props();

  const { id, seats, players, waiting, asked } = $derived(battle);
  const { round, turn, score, outcome } = $derived(battle.progress);
  const mine = $derived(asked || (!waiting && !!turn && seats.includes(turn)));

  const standing = $derived.by(() => {
    if (asked) return t(waiting ? 'lobby-proposal' : 'listed-rematch');
    if (waiting) return t('lobby-host');
    const side = outcome ? outcome.winner : turn;
    if (!side) return t('result-draw');
    const name = { side: sideName(battle, side) };
    if (seats.length !== 1) return t(outcome ? 'result-side' : 'turn-other', name);
    if (outcome) return t(seats.includes(side) ? 'result-won' : 'result-lost');
    return t(mine ? 'listed-your-turn' : 'listed-their-turn');
  });

  /** Tells like battles apart, as it does in the names of their files. */
  const mark = $derived(`#${id.slice(0, 6)}`);

  // The list may know a seat that this browser does not: a rematch's, or the owner's spare.
  // It stays out of the link, which somebody might copy and send.
  const sit = (): boolean => keepSeat(id, battle.seat);
  const opens = { onclick: sit, onauxclick: sit, oncontextmenu: sit };
</script>

<li class={['card', { mine }]}>
  <div class="row">
    <h3 class="grow">{standing}</h3>
    <span class="dim small">{changedAt(battle.updated)}</span>
  </div>
  <div>
    {#each SIDES as side (side)}
      <p class="side {side}">
        <Emblem {side} />
        <span class="grow">
          {waiting && !seats.includes(side) ? '?' : sideName(battle, side)}
        </span>
        <b>{ofSide(score, side)}</b>
      </p>
    {/each}
  </div>
  <p class="dim small grow">
    {[opponentIn(players), say(battle.title), round > 0 && `${t('round')} ${round}`, mark]
      .filter(Boolean)
      .join(' · ')}
  </p>
  <div class="row small">
    <a class={['button grow', { primary: mine }]} href={addressOf(pathTo(id))} {...opens}>
      {t(outcome ? 'open-battle' : 'resume')}
    </a>
    {#if !waiting}
      <a class="button" href={addressOf(pathTo(id) + FROM_THE_START)} {...opens}>{t('replay')}</a>
      <ExportButton battle={id}>{t('export')}</ExportButton>
    {/if}
    <button onclick={ondelete}>{t('delete')}</button>
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }

  .mine h3 {
    color: var(--gold);
  }

  .side {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .button,
  button {
    padding-inline: 0.6em;
  }

  @media (max-width: 800px) {
    .row.small {
      gap: 0.25rem;
      font-size: 0.75rem;
    }

    .button,
    button {
      flex-grow: 1;
      padding-inline: 0.3em;
    }
  }
</style>
