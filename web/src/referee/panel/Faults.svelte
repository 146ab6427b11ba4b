<!-- @component What is wrong with the file, with a way to each thing that is at fault. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { isSame, standFor } from '../things';

  const freeTable = getFreeTable();
  const { faults, trouble, doc, selected } = $derived(freeTable);
  const culprits = $derived(
    freeTable.all.filter(
      (it) =>
        !isSame(it, selected) &&
        faults.some(({ thing }) => thing && isSame(standFor(doc, thing), it)),
    ),
  );
</script>

{#if culprits.length > 0}
  <div class="row">
    {#each culprits as thing, index (index)}
      <button class="small" onclick={() => freeTable.show(thing)}>
        {t('referee-show', { thing: freeTable.nameOf(thing) })}
      </button>
    {/each}
  </div>
{/if}
<Problems problems={[...trouble, ...faults.map((it) => it.problem)]} />
{#if freeTable.sheet.shelf.unsaved}<p class="bad small" role="alert">{t('shelf-unsaved')}</p>{/if}

<style>
  .row {
    margin-bottom: 0.2rem;
  }

  button {
    min-height: 1.9rem;
    background: #6d241c;
  }
</style>
