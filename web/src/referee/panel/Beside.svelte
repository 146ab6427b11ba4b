<!-- @component Places a stand as a tape would: so far from one side of another. -->
<script lang="ts">
  import type { Thing } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { distance } from '../../table/geometry';
  import NumberField from '../../ui/NumberField.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { FACES, poseBeside } from '../beside';
  import { thingOf } from '../drawing';
  import { isSame } from '../things';

  let { thing }: { thing: Thing } = $props();

  const freeTable = getFreeTable();
  let [key, gap] = $state(['', 0]);

  const others = $derived.by(() => {
    const follow = freeTable.followers(thing);
    const goesAlong = (id = -1): boolean => follow.includes(freeTable.members[id]?.figure.id ?? '');
    return freeTable.pieces.filter(
      (it) => !isSame(thingOf(it.id), thing) && !goesAlong(it.figures[0]?.id),
    );
  });
  const nearest = $derived.by(() => {
    const away = (piece: (typeof others)[number]): number =>
      distance(piece.pose.at, freeTable.held?.pose.at ?? [0, 0]);
    return others.toSorted((a, b) => away(a) - away(b))[0];
  });
  const other = $derived(others.find((it) => it.key === key) ?? nearest);
</script>

{#if other}
  <fieldset class="stack">
    <legend>{t('referee-beside')}</legend>
    <div class="row">
      <label>
        <span class="dim small">{t('referee-beside-whom')}</span>
        <select bind:value={() => other.key, (picked) => (key = picked)}>
          {#each others as piece (piece.key)}
            <option value={piece.key}>
              {freeTable.nameOf(thingOf(piece.id))} · {freeTable.names.side(piece.side)}
            </option>
          {/each}
        </select>
      </label>
      <NumberField
        required
        step="any"
        label={t('referee-gap')}
        value={gap}
        onchange={(it) => (gap = it)}
      />
    </div>
    <div class="row">
      {#each FACES as face (face)}
        <button
          class="grow small"
          onclick={() => {
            key = other.key;
            freeTable.move(poseBeside(freeTable, thing, other, face, gap));
          }}
        >
          {t(`post-${face}`)}
        </button>
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  fieldset {
    gap: 0.4rem;
  }

  legend {
    padding: 0;
    font-weight: 700;
  }

  label {
    flex: 3 1 9rem;
    align-self: start;
    min-width: 0;
  }

  select {
    display: block;
    width: 100%;
    min-height: 2.4rem;
  }
</style>
