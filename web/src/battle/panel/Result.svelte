<!-- @component The end of a battle: who won, the score by round, and how the dice fell. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { Outcome } from '../../api/types';
  import Die, { FACES } from '../../art/Die.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { decimal, say, t } from '../../i18n/language.svelte';
  import FairDice from '../online/FairDice.svelte';
  import Rematch from '../online/Rematch.svelte';
  import { getBattleContext } from '../context.svelte';
  import { ofSide, SIDES } from '../../api/sides';

  let { outcome }: { outcome: Outcome } = $props();

  const context = getBattleContext();

  const isLate = $derived(outcome.ending === 'resigned' && context.now.clocks?.left.includes(0));
  const headline = $derived.by(() => {
    const [{ winner }, [seat, other]] = [outcome, context.brief.seats];
    if (!winner) return t('result-draw');
    if (!seat || other) return t('result-side', { side: context.names.side(winner) });
    return t(winner === seat ? 'result-won' : 'result-lost');
  });

  const summary = $derived.by(() => {
    void context.session.welcomes;
    return context.session.ask('summary', { type: 'summary' });
  });
</script>

<section class="stack" aria-labelledby="result">
  <h2 id="result">
    {#if outcome.winner && headline !== t('result-lost')}<Emblem side={outcome.winner} />{/if}
    {headline}
  </h2>
  <p class="dim">
    {t(`ending-${isLate ? 'time' : outcome.ending}`, {
      loser: context.names.side(outcome.winner === 'red' ? 'blue' : 'red'),
    })}
  </p>
  {#await summary then { deciders }}
    {#each deciders as { goal, met } (goal)}
      {const { side, name } = $derived(
        context.brief.mission.goals[goal] ?? { side: null, name: undefined },
      )}
      {#if side}
        <p class={side}>
          {t(met ? 'decided-met' : 'decided-failed', {
            side: context.names.side(side),
            goal: say(name),
          })}
        </p>
      {/if}
    {/each}
  {:catch}
    <!-- The tables below say so. -->
  {/await}
  {#if context.partOf}
    <a class="button primary" href={addressOf(context.partOf.path)}>
      {t(`back-to-${context.partOf.kind}`)}
    </a>
  {:else}
    <Rematch />
  {/if}
  <button onclick={() => context.replay.review()}>{t('review-open')}</button>
  {#await summary then { rounds, dice }}
    <table>
      <caption>{t('score-by-round')}</caption>
      <thead>
        <tr>
          <th scope="col" class="name">{t('round')}</th>
          {#each rounds, round (round)}<th scope="col">{round + 1}</th>{/each}
          <th scope="col">{t('total')}</th>
        </tr>
      </thead>
      <tbody>
        {#each SIDES as side (side)}
          <tr>
            <th scope="row" class="name {side}">{context.names.side(side)}</th>
            {#each rounds as points, round (round)}<td>{ofSide(points, side)}</td>{/each}
            <td><b>{ofSide(context.scene.standing.score, side)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
    <table>
      <caption>{t('dice-title')}</caption>
      <thead>
        <tr>
          <td></td>
          {#each FACES as face (face)}
            <th scope="col" class="face">
              <Die {face} hit={false} /><span class="unseen">{face}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each SIDES as side (side)}
          <tr>
            <th scope="row" class="name {side}">{context.names.side(side)}</th>
            {#each ofSide(dice, side).faces as count, face (face)}<td>{count}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#each SIDES as side (side)}
      {const { hits, expected } = $derived(ofSide(dice, side))}
      <p class="small">
        <b class={side}>{context.names.side(side)}:</b>
        {t('hits-expected', { hits, expected: decimal(expected) })}
      </p>
    {/each}
  {:catch}
    <p class="bad">{t('part-failed')}</p>
  {/await}
  {#if context.now.seed}
    <details><summary>{t('fair-dice')}</summary><FairDice /></details>
  {/if}
  <button onclick={() => context.replay.enter()}>{t('replay-watch')}</button>
  <a class="button" href={addressOf('/')}>{t('new-battle')}</a>
</section>

<style>
  h2 {
    color: var(--gold);
    font-size: 1.7rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.87rem;
    text-align: center;
  }

  caption {
    font-weight: 700;
    text-align: left;
  }

  thead th {
    color: var(--dim);
    font-weight: 400;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .name {
    padding: 0.2rem 0;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .face {
    font-size: 1.2rem;
  }
</style>
