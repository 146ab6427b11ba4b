<!-- @component Labels on the table: who is at fault, how far each stray is from his unit, and the zones' names. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Tag from '../../table/Tag.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { taped } from '../measure';
  import { zonesOf } from '../mission/zones';
  import { poseOf, standFor } from '../things';

  const freeTable = getFreeTable();
  const { scene, findings, doc } = $derived(freeTable);
  const gaps = $derived(
    findings?.gaps.filter(({ figure }) => !scene.units.some((it) => it.attached === figure)) ?? [],
  );
</script>

{#each gaps as { figure, length } (figure)}
  {const { pose, status } = $derived(scene.figures[figure] ?? { pose: null, status: null })}
  {const up = $derived(findings?.flights.find((it) => it.figure === figure)?.edge !== 'north')}
  {#if pose}
    <Tag
      at={pose.at}
      radius={0.6}
      side={up ? 'above' : 'below'}
      tone={status === 'fugitive' ? 'gold' : 'faint'}
    >
      {taped(length)}{status === 'fugitive' ? ` · ${t('at-fleeing')}` : ''}
    </Tag>
  {/if}
{/each}
{#each freeTable.faults as { thing }, index (index)}
  {const pose = $derived(thing && poseOf(doc, standFor(doc, thing)))}
  {#if pose}<Tag at={pose.at} tone="bad">!</Tag>{/if}
{/each}
{#each zonesOf(freeTable) as { slab, thing }, index (index)}
  {#if thing}<Tag at={slab.at} tone="faint">{freeTable.nameOf(thing)}</Tag>{/if}
{/each}
