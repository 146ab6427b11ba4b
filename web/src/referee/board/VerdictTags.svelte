<!-- @component Labels on the table: who is at fault, and how far each stray is from his unit. -->
<script lang="ts">
  import { language, t } from '../../i18n/language.svelte';
  import { plus } from '../../table/geometry';
  import Tag from '../../table/Tag.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { taped } from '../measure';
  import { poseOf, standFor } from '../things';

  const freeTable = getFreeTable();
  const { camera, scene, findings, doc } = $derived(freeTable);
  const gaps = $derived(
    findings?.gaps.filter(({ figure }) => !scene.units.some((it) => it.attached === figure)) ?? [],
  );
</script>

{#each gaps as { figure, length } (figure)}
  {const { pose, status } = $derived(scene.figures[figure] ?? { pose: null, status: null })}
  {const up = $derived(findings?.flights.find((it) => it.figure === figure)?.edge !== 'north')}
  {#if pose}
    <Tag
      {camera}
      at={plus(pose.at, [0, up ? 0.7 : -0.7])}
      side={up ? 'above' : 'below'}
      tone={status === 'fugitive' ? 'gold' : 'faint'}
    >
      {taped(length, language.code)}{status === 'fugitive' ? ` · ${t('at-fleeing')}` : ''}
    </Tag>
  {/if}
{/each}
{#each freeTable.faults as { thing }, index (index)}
  {const pose = $derived(thing && poseOf(doc, standFor(doc, thing)))}
  {#if pose}<Tag {camera} at={pose.at} tone="bad">!</Tag>{/if}
{/each}
