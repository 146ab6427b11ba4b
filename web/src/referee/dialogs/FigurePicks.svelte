<!-- @component Profiles to pick from: just one, or several that go on the table as a unit. -->
<script lang="ts">
  import { MOST_STEADY } from '../../api/stands';
  import type { RosterEntry, Side } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { getFreeTable } from '../free-table.svelte';

  interface Props {
    side: Side;
    onone?: (entry: RosterEntry) => void;
    onunit?: (picks: [RosterEntry, ...RosterEntry[]]) => void;
  }

  let { side, onone, onunit }: Props = $props();

  const freeTable = getFreeTable();
  let picks = $state.raw<RosterEntry[]>([]);
</script>

<div class={['profiles', { short: onunit }]}>
  {#each freeTable.kinds as entry (entry.key)}
    <button
      disabled={picks.length === MOST_STEADY}
      onclick={() => (onone ? onone(entry) : (picks = [...picks, entry]))}
    >
      <span class="face">
        <Portrait look={entry.profile.look} picture={entry.profile.picture} {side} />
      </span>
      {say(entry.profile.name)}
    </button>
  {/each}
</div>
{#if onunit}
  {const [first, ...rest] = $derived(picks)}
  <div class="row picks">
    {#each picks as { profile }, index (index)}
      <button
        class="face"
        aria-label={t('referee-unpick', { figure: say(profile.name) })}
        onclick={() => (picks = picks.toSpliced(index, 1))}
      >
        <Portrait look={profile.look} picture={profile.picture} {side} />
      </button>
    {:else}
      <p class="dim small">
        {t(freeTable.isScenario ? 'referee-pick-troop' : 'referee-pick-hint')}
      </p>
    {/each}
  </div>
  <button class="primary" disabled={!first} onclick={() => first && onunit([first, ...rest])}>
    {t(freeTable.isScenario ? 'referee-give' : 'referee-put')}
  </button>
{/if}

<style>
  .profiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.9rem, 1fr));
    gap: 0.3rem;
    grid-auto-rows: max-content;
  }

  /* It leaves room for the picks under it. */
  .short {
    max-height: 42dvh;
    overflow-y: auto;
  }

  .profiles button {
    flex-direction: column;
    justify-content: start;
    gap: 0;
    min-height: 4.4rem;
    padding: 0.2rem;
    font-size: 0.78rem;
    overflow-wrap: anywhere;
  }

  .face {
    padding: 0.1rem 0.3rem;
    font-size: 2.5rem;
    line-height: 1;
  }

  .picks {
    min-height: 2.8rem;
  }
</style>
