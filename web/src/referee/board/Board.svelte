<!-- @component The free table, with its tools. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { Ground } from '../../table/ground';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { ArrangingHand } from '../hand';
  import { frame } from './frame';
  import { marksOf } from './marks';
  import VerdictTags from './VerdictTags.svelte';

  const freeTable = getFreeTable();
  const hand = new ArrangingHand(freeTable);
  const { field, camera, scene, profiles, held } = $derived(freeTable);

  const ground = $derived(new Ground(field, freeTable.looks));
  const marks = $derived(marksOf(freeTable));
  const measured = $derived(camera.width > 0);

  $effect(() => {
    if (!measured) return;
    const shown = camera;
    untrack(() => {
      const stands = freeTable.pieces.map((it) => it.pose.at);
      if (freeTable.isScenario) shown.showAll();
      else frame(shown, stands);
    });
  });
</script>

{#key camera}
  <Table {ground} {scene} {profiles} {marks} {camera} {hand} label={t('referee-table-label')}>
    {#snippet tags()}<VerdictTags />{/snippet}
  </Table>
{/key}
<div class="tools" role="group" aria-label={t('tools')}>
  <IconButton
    label={t('zoom-in')}
    icon="M10 4v12M4 10h12"
    onclick={() => {
      camera.zoom(1.5);
      if (held) camera.reveal(held.pose.at, 4);
    }}
  />
  <IconButton
    label={t('zoom-all')}
    icon="M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5"
    onclick={() => camera.showAll()}
  />
  <IconButton
    label={t('referee-snap')}
    icon="M4 3v8a6 6 0 0 0 12 0V3h-4v8a2 2 0 0 1-4 0V3zM4 7h4M12 7h4"
    pressed={freeTable.snaps}
    onclick={() => (freeTable.snaps = !freeTable.snaps)}
  />
</div>

<style>
  .tools {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
    display: flex;
    gap: 0.25rem;
    opacity: 0.92;
  }
</style>
