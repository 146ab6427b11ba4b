<!-- @component Who is at the table, and whether we are. A local battle usually shows nothing. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import { ofSide, SIDES } from '../../api/sides';
  import { t } from '../../i18n/language.svelte';
  import Problems from '../../ui/Problems.svelte';

  const context = getBattleContext();
  const { attendance, connected } = $derived(context.session);
  const { seats, players, people } = $derived(context.brief);
  const others = $derived(
    SIDES.filter((side) => !seats.includes(side) && typeof ofSide(players, side) === 'string'),
  );
  /** To one who looks over a finished battle, it is nothing who else is there. */
  const matters = $derived(seats.length > 0 || context.now.turn !== null);
</script>

{#if !connected}
  <p class="presence small bad">{t('reconnecting')}</p>
{:else if attendance && matters && (others.length > 0 || attendance.watchers > 0)}
  <p class="presence small" role="status">
    {#each others as side (side)}
      {const state = $derived(
        ofSide(attendance.left, side) ? 'left' : ofSide(attendance.present, side) ? 'here' : 'away',
      )}
      <span class={['player', state]}>
        {seats.length > 0 && !ofSide(people, side)
          ? t(`opponent-${state}`)
          : t(`player-${state}`, { side: context.names.side(side) })}
      </span>
    {/each}
    {#if attendance.watchers > 0}
      <span class="watchers dim">{t('watchers', { count: attendance.watchers })}</span>
    {/if}
  </p>
{/if}
<Problems problems={attendance?.trouble ? [attendance.trouble] : []} />

<style>
  .presence {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    padding: 0 0.4rem;
  }

  .player::before {
    display: inline-block;
    box-sizing: border-box;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.4em;
    border: 2px solid var(--dim);
    border-radius: 50%;
    content: '';
  }

  .here::before {
    border-color: var(--good);
    background: var(--good);
  }

  .watchers {
    margin-left: auto;
  }
</style>
