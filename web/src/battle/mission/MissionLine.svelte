<!-- @component How the mission stands, in a line that opens to the goals of both sides. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../../api/sides';
  import type { GoalView } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { getBattleContext } from '../context.svelte';
  import { awaited } from '../../table/zones';

  const context = getBattleContext();
  const { names } = context;
  const { mission, seats, title, rules } = $derived(context.brief);
  const { units, standing } = $derived(context.scene);
  const id = $props.id();

  /** Until everyone is on the table there is nothing to count. */
  const stateOf = ({ name }: GoalView, index: number): string =>
    say(context.controls.deploying ? name : standing.goals?.[index]);

  /** The viewer's own side comes first, since a narrow screen cuts the line short. */
  const sides = $derived(
    (seats[0] === 'blue' ? SIDES.toReversed() : SIDES).map((side) => ({
      side,
      goals: mission.goals
        .map((goal, index) => ({ ...goal, state: stateOf(goal, index) }))
        .filter((goal) => goal.side === side),
      coming: awaited(mission, context.scene).filter((unit) => units[unit]?.side === side),
    })),
  );

  /** It is open for a player who has yet to put anything on the table, unless his camp has just told him. */
  let open = $state(
    context.partOf?.kind !== 'campaign' &&
      untrack(
        () => seats.length > 0 && !units.some((it) => it.deployed && seats.includes(it.side)),
      ),
  );
  let whole: HTMLElement;
  const closeFromOutside = ({ target }: Event): void => {
    if (!(target instanceof Node && whole.contains(target))) open = false;
  };
  $effect(() => {
    if (context.controls.drafting.pinned) open = false;
  });
</script>

<svelte:window
  onpointerdown={closeFromOutside}
  onkeydown={({ key }) => key === 'Escape' && (open = false)}
/>

<section aria-label={t('mission-title')} bind:this={whole}>
  <button class="line small" aria-expanded={open} aria-controls={id} onclick={() => (open = !open)}>
    <span class="states">
      {#each sides.filter((it) => it.goals.length > 0) as { side, goals } (side)}
        <span><Emblem {side} /> {goals.map((it) => it.state).join(' · ')}</span>
      {:else}
        {say(title)}
      {/each}
    </span>
    <span class="dim">
      <span class="word">{t('mission-goals')}</span>
      <span aria-hidden="true">{open ? '▴' : '▾'}</span>
    </span>
  </button>
  <!-- It may scroll, and so must take the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div {id} class="goals card" hidden={!open} tabindex="0">
    <div class="stack">
      <h2>
        {say(title)}
        <span class="dim small">{t('mission-rounds', { count: rules.battle.rounds })}</span>
      </h2>
      {#each sides as { side, goals, coming } (side)}
        <h3 class={side}>
          <Emblem {side} />
          {names.side(side)}
          {#if seats.length === 1 && seats[0] === side}{t('mission-you')}{/if}
        </h3>
        {#each goals as { state, words }, index (index)}
          <p class="small"><b>{state}</b><br />{say(words)}</p>
        {:else}
          <p class="small dim">{t('mission-no-goals')}</p>
        {/each}
        {#each coming as unit (unit)}
          <p class="small dim">
            {t('mission-coming', {
              unit: names.unit(unit),
              round: mission.entrances[unit]?.round ?? 0,
            })}
          </p>
        {/each}
      {/each}
      <p class="small dim">{t('mission-otherwise')}</p>
      <button onclick={() => (open = false)}>{t('close')}</button>
    </div>
  </div>
</section>

<style>
  section {
    position: relative;
    z-index: 2;
    margin-bottom: min(var(--gap), var(--table-radius, 1rem));
  }

  .line {
    display: flex;
    width: 100%;
    min-height: 2rem;
    padding-inline: 0.6em;
    background: var(--card);
    font-weight: 500;
    white-space: nowrap;
  }

  .states {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }

  .states > span {
    margin-right: 1em;
  }

  .goals {
    position: absolute;
    width: min(32rem, 100%);
    max-height: 68dvh;
    margin-top: 0.25rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--line);
    box-shadow: 0 0.6rem 2rem #000a;
  }

  .stack {
    gap: 0.4rem;
  }

  h2 span {
    font-weight: 400;
  }

  h3 {
    margin-top: 0.2rem;
  }

  @media (max-width: 500px) {
    .line {
      font-size: 0.8rem;
    }

    .word {
      position: absolute;
      right: 0;
      clip-path: inset(50%);
    }
  }
</style>
