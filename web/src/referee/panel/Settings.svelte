<!-- @component The file's name and its table, and a scenario's description and limits. -->
<script lang="ts">
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/language.svelte';
  import type { ScenarioDoc } from '../../shelf/docs';
  import { renamed, wordsOf } from '../../shelf/names';
  import EditionPicker from '../../shelf/EditionPicker.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { focusTable } from '../../table/keys';
  import Armies from '../mission/Armies.svelte';
  import NameField from './NameField.svelte';

  const freeTable = getFreeTable();
  const { doc, field, scenario } = $derived(freeTable);

  const set = (values: Partial<ScenarioDoc>): void =>
    freeTable.edit((it) => Object.assign(it, values));
</script>

<h2>{t(freeTable.isScenario ? 'referee-scenario' : 'referee-table')}</h2>
<NameField label={t('referee-name')} name={doc.name} onchange={(name) => set({ name })} />
{#if freeTable.isScenario}
  <label>
    <span class="dim small">{t('referee-about')}</span>
    <textarea
      rows="3"
      value={wordsOf(scenario.about)}
      onchange={(event) =>
        set({ about: renamed(scenario.about, event.currentTarget.value.trim()) })}></textarea>
  </label>
  <Armies />
{/if}
<div class="row">
  {#each ['width', 'depth'] as const as key (key)}
    <NumberField
      required
      step="any"
      lazy
      label={t(`referee-table-${key}`)}
      value={doc.table?.[key] ?? field[key]}
      onchange={(inches) => freeTable.edit((it) => (it.table = { ...it.table, [key]: inches }))}
    />
  {/each}
  {#if freeTable.isScenario}
    <NumberField
      lazy
      label={t('referee-rounds')}
      min={1}
      usual={freeTable.rules?.battle.rounds}
      value={scenario.rounds}
      onchange={(rounds) => set({ rounds })}
    />
  {/if}
</div>
<EditionPicker />
{#if freeTable.all.length > 0}
  <div class="row" role="group" aria-label={t('referee-everything')}>
    {#each freeTable.all as thing, index (index)}
      {const side = $derived(thing.side ?? freeTable.pieces[index]?.side)}
      <button
        class="small"
        onclick={() => {
          freeTable.show(thing);
          focusTable();
        }}
      >
        {#if side}<Emblem {side} />{/if}{freeTable.nameOf(thing)}
      </button>
    {/each}
  </div>
{/if}
<p class="keys dim small">{t('referee-keys')}</p>

<style>
  textarea {
    display: block;
    width: 100%;
    min-height: 2.4rem;
    padding: 0.15em 0.4em;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--bar);
    color: inherit;
    font: inherit;
    font-size: 16px;
    resize: vertical;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
