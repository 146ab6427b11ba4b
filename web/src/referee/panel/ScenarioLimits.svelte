<!-- @component What may be brought to a scenario. -->
<script lang="ts">
  import { problemsOf } from '../../api/problem';
  import { t } from '../../i18n/language.svelte';
  import type { ScenarioDoc } from '../../shelf/docs';
  import { fetchBuiltIn } from '../../shelf/files';
  import { nameOf } from '../../shelf/names';
  import NumberField from '../../ui/NumberField.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';

  let { doc }: { doc: ScenarioDoc } = $props();

  const freeTable = getFreeTable();
  const set = (values: Partial<ScenarioDoc>): void =>
    freeTable.edit((it) => Object.assign(it, values));
</script>

<div>
  <NumberField
    label={t('referee-points')}
    value={doc.points}
    onchange={(points) => set({ points })}
  />
  <NumberField label={t('referee-units')} value={doc.units} onchange={(units) => set({ units })} />
</div>
{#await fetchBuiltIn('army') then armies}
  <label class="row">
    <span class="dim small">{t('referee-usual-army')}</span>
    <select class="grow" bind:value={() => doc.army ?? armies[0]?.id, (army) => set({ army })}>
      {#each armies as army (army.id)}<option value={army.id}>{nameOf(army.doc)}</option>{/each}
    </select>
  </label>
{:catch error}
  <Problems problems={problemsOf(error)} />
{/await}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
