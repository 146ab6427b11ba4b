<!-- @component Each side's goals and given troops, to read and to pick from. -->
<script lang="ts">
  import { ofSide, SIDES } from '../../api/sides';
  import type { Thing } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { profilesIn } from '../../shelf/docs';
  import { getFreeTable } from '../free-table.svelte';
  import Entry from '../panel/Entry.svelte';

  const freeTable = getFreeTable();
  const figureOf = (key: string): string => say(freeTable.entryOf(key)?.profile.name) || key;
</script>

{#snippet entry(thing: Thing, about: string)}
  <Entry {thing}>
    <b class={thing.side}>{freeTable.nameOf(thing)}</b>
    <span class="small">{about}</span>
  </Entry>
{/snippet}

{#each SIDES as side (side)}
  {const { goals = [], troops = [] } = $derived(freeTable.scenario[side] ?? {})}
  {#if goals.length + troops.length > 0}
    <section class="stack" aria-label={freeTable.names.side(side)}>
      <h2><Emblem {side} /> {freeTable.names.side(side)}</h2>
      {#each { length: goals.length }, index (index)}
        {@render entry(
          { list: 'goals', side, index },
          say(ofSide(freeTable.goals, side)[index]?.sentence),
        )}
      {/each}
      {#each troops as troop, index (index)}
        {@render entry(
          { list: 'troops', side, index },
          t('referee-troop-line', {
            figures: profilesIn(troop).map(figureOf).join(', '),
            round: troop.round ?? 0,
          }),
        )}
      {/each}
    </section>
  {/if}
{/each}

<style>
  section {
    gap: 0.3rem;
  }
</style>
