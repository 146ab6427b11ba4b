<!-- @component How far a figure is from his unit and, if he is Abandoned, where he runs. -->
<script lang="ts">
  import { roughInches, t } from '../../i18n/language.svelte';
  import { distance } from '../../table/geometry';
  import { getFreeTable } from '../free-table.svelte';
  import { taped } from '../measure';

  let { id }: { id: number } = $props();

  const freeTable = getFreeTable();
  const gap = $derived(freeTable.findings?.gaps.find((it) => it.figure === id));
  const flight = $derived(freeTable.findings?.flights.find((it) => it.figure === id));
  const figure = $derived(freeTable.scene.figures[id]);
</script>

{#if gap}{t('referee-gap-is', { length: taped(gap.length) })}{/if}
{#if flight && figure}
  {const { end, edge, to } = $derived(flight)}
  {t('referee-runs', { edge, length: roughInches(distance(figure.pose.at, to.pose.at)) })}
  {#if end.outcome === 'leaves'}
    <b class="bad">{t('fugitive-leaves')}.</b>
  {:else if end.outcome === 'joins'}
    <b class="good">
      {t('fugitive-joins', { unit: freeTable.names.unit(end.unit) })}, {t(
        `at-${end.place ?? 'apart'}`,
      )}.
    </b>
  {/if}
{:else if freeTable.findings && freeTable.members[id]?.figure.abandoned}
  {t('referee-last-survivor')}
{:else if gap}
  {t('referee-steady')}
{/if}
