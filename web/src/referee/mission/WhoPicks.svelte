<script lang="ts" module>
  import type { ScenarioDoc } from '../../shelf/docs';

  /** Puts into a scenario whatever a choice needs, and gives its tag. */
  export type Who = (doc: ScenarioDoc) => string;
</script>

<!-- @component Whom a goal is about: one given figure, a new one, or everyone with some tag. -->
<script lang="ts">
  import type { RosterEntry, Side } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import { profilesIn } from '../../shelf/docs';
  import FigurePicks from '../dialogs/FigurePicks.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { addTo, guarded } from './forces';
  import { isSingled, singleOut } from './singling';

  let { side, onpick }: { side: Side; onpick: (who: Who) => void } = $props();

  const freeTable = getFreeTable();
  const { roster, tags, scenario } = $derived(freeTable);
  const taken = $derived([...roster.map((it) => it.key), ...tags.map(([key]) => key)]);
  const troops = $derived(scenario[side]?.troops ?? []);

  function pickGiven(index: number, rank: number, entry: RosterEntry): void {
    onpick((doc) =>
      singleOut(doc, doc[side]?.troops?.[index] ?? { front: [] }, rank, entry, taken),
    );
  }

  function pickNew(entry: RosterEntry): void {
    onpick((doc) => {
      const troop = guarded(entry, freeTable.kinds);
      addTo(doc, side, 'troops', troop);
      return singleOut(doc, troop, profilesIn(troop).length - 1, entry, taken);
    });
  }
</script>

{#if troops.length > 0}<h3>{t('referee-who-given')}</h3>{/if}
{#each troops as troop, index (index)}
  <div class="row" role="group" aria-label={freeTable.nameOf({ list: 'troops', side, index })}>
    {#each profilesIn(troop) as key, rank (rank)}
      {const entry = $derived(freeTable.entryOf(key))}
      {#if entry}
        {const name = $derived(say(entry.profile.name))}
        <button
          class="face"
          title={name}
          aria-label={name}
          onclick={() => pickGiven(index, rank, entry)}
        >
          <Portrait look={entry.profile.look} picture={entry.profile.picture} {side} />
        </button>
      {/if}
    {/each}
    <span class="dim small">{freeTable.nameOf({ list: 'troops', side, index })}</span>
  </div>
{/each}
<h3>{t('referee-who-new')}</h3>
<FigurePicks {side} onone={pickNew} />
<h3>{t('referee-who-all')}</h3>
<div class="row">
  {#each tags.filter(([key]) => !isSingled(scenario, key)) as [key, name] (key)}
    <button class="small" onclick={() => onpick(() => key)}>{say(name)}</button>
  {/each}
</div>

<style>
  .face {
    padding: 0.1rem 0.3rem;
    font-size: 2.5rem;
    line-height: 1;
  }
</style>
