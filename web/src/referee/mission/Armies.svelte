<!-- @component What may be brought to a scenario: by both sides, and by each where it differs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { problemsOf } from '../../api/problem';
  import { SIDES } from '../../api/sides';
  import type { ForceDoc, Side } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/language.svelte';
  import { fetchOffered } from '../../shelf/files';
  import { nameOf } from '../../shelf/names';
  import NumberField from '../../ui/NumberField.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';

  type Limits = Pick<ForceDoc, 'army' | 'points' | 'units' | 'shooters'>;

  const freeTable = getFreeTable();
  const { scenario } = $derived(freeTable);
  const differs = ({ army, points, units, shooters }: Limits = {}): boolean =>
    (army ?? points ?? units ?? shooters) !== undefined;
  let apart = $state(untrack(() => SIDES.some((side) => differs(scenario[side]))));

  function set(side: Side | null, values: Limits): void {
    freeTable.editMission((doc) => Object.assign(side ? (doc[side] ??= {}) : doc, values));
  }
</script>

{#snippet limits(side: Side | null)}
  {const own: Limits = $derived(side ? (scenario[side] ?? {}) : scenario)}
  <div class="numbers">
    {#each ['points', 'units', 'shooters'] as const as key (key)}
      <NumberField
        label={t(`referee-${key}`)}
        usual={side && scenario[key]}
        value={own[key]}
        onchange={(most) => set(side, { [key]: most })}
      />
    {/each}
  </div>
  {#await fetchOffered('army') then armies}
    <label class="row">
      <span class="dim small">{t('referee-usual-army')}</span>
      <select
        class="grow"
        bind:value={
          () => own.army ?? (side ? '' : armies[0]?.id),
          (army) => set(side, { army: army || undefined })
        }
      >
        {#if side}<option value="">{t('referee-as-for-both')}</option>{/if}
        {#each armies as army (army.id)}<option value={army.id}>{nameOf(army.doc)}</option>{/each}
      </select>
    </label>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
{/snippet}

{@render limits(null)}
<details bind:open={apart}>
  <summary class="small">{t('referee-sides-differ')}</summary>
  {#each apart ? SIDES : [] as side (side)}
    <fieldset class="stack">
      <legend class={side}><Emblem {side} /> {freeTable.names.side(side)}</legend>
      {@render limits(side)}
    </fieldset>
  {/each}
</details>

<style>
  .numbers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  summary {
    padding-block: 0.5rem;
    cursor: pointer;
  }

  fieldset {
    gap: 0.4rem;
    margin-bottom: 0.6rem;
  }

  legend {
    padding: 0;
    font-weight: 700;
  }
</style>
