<!-- @component Profiles to pick from: just one, or several that go on the table as a unit. -->
<script lang="ts">
  import { MOST_STEADY } from '../../api/stands';
  import type { FormedUnit, RosterEntry, Side } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { formUp } from '../adding';
  import { getFreeTable } from '../free-table.svelte';

  interface Props {
    side: Side;
    onone?: (key: string) => void;
    onunit?: (unit: FormedUnit) => void;
  }

  let { side, onone, onunit }: Props = $props();

  const freeTable = getFreeTable();
  const { roster } = $derived(freeTable);
  const entries = $derived(
    roster.filter(({ key }, index) => roster.findIndex((it) => it.key === key) === index),
  );
  let picks = $state.raw<RosterEntry[]>([]);
</script>

<div class="profiles">
  {#each entries as entry (entry.key)}
    <button
      disabled={picks.length === MOST_STEADY}
      onclick={() => (onone ? onone(entry.key) : (picks = [...picks, entry]))}
    >
      <span class="face"><Portrait look={entry.profile.look} {side} /></span>
      {say(entry.profile.name)}
    </button>
  {/each}
</div>
{#if onunit}
  {const [first] = $derived(picks)}
  <div class="row picks">
    {#each picks as { profile }, index (index)}
      <button
        class="face"
        aria-label={t('referee-unpick', { figure: say(profile.name) })}
        onclick={() => (picks = picks.toSpliced(index, 1))}
      >
        <Portrait look={profile.look} {side} />
      </button>
    {:else}
      <p class="dim small">{t('referee-pick-hint')}</p>
    {/each}
  </div>
  <button
    class="primary"
    disabled={!first}
    onclick={() => first && onunit({ name: first.profile.name, figures: formUp(picks) })}
  >
    {t('referee-put')}
  </button>
{/if}

<style>
  .profiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.9rem, 1fr));
    gap: 0.3rem;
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
