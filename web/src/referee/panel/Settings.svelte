<!-- @component The file's name and its table, and a scenario's description and limits. -->
<script lang="ts">
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/language.svelte';
  import type { ScenarioDoc } from '../../shelf/docs';
  import { renamed, wordsOf } from '../../shelf/names';
  import RulesPicker from '../../shelf/RulesPicker.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { focusTable } from '../../table/keys';
  import ScenarioLimits from './ScenarioLimits.svelte';

  const freeTable = getFreeTable();
  const { doc, field } = $derived(freeTable);

  function rename(key: 'name' | 'about', words: string): void {
    freeTable.edit((it) =>
      Object.assign(it, { [key]: renamed((it as ScenarioDoc)[key], words.trim()) }),
    );
  }
</script>

<h2>{t(freeTable.isScenario ? 'referee-scenario' : 'referee-table')}</h2>
<label>
  <span class="dim small">{t('referee-name')}</span>
  <input
    type="text"
    value={wordsOf(doc.name)}
    onchange={(event) => rename('name', event.currentTarget.value)}
  />
</label>
{#if freeTable.isScenario}
  <label>
    <span class="dim small">{t('referee-about')}</span>
    <textarea
      rows="3"
      value={wordsOf((doc as ScenarioDoc).about)}
      onchange={(event) => rename('about', event.currentTarget.value)}></textarea>
  </label>
  <ScenarioLimits doc={doc as ScenarioDoc} />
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
</div>
<RulesPicker />
{#if freeTable.all.length > 0}
  <div class="row" role="group" aria-label={t('referee-everything')}>
    {#each freeTable.all as thing, index (index)}
      {const side = $derived(freeTable.pieces[index]?.side)}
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
  input,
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
