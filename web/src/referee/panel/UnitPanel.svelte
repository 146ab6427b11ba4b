<!-- @component A unit: its attack, with targets to pick, and its figures. -->
<script lang="ts">
  import type { Aim } from '../../api/types';
  import Portrait from '../../art/Portrait.svelte';
  import OddsTable from '../../battle/panel/OddsTable.svelte';
  import { t } from '../../i18n/language.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import AddDialog from '../dialogs/AddDialog.svelte';
  import { isSame } from '../things';
  import Deed from './Deed.svelte';
  import FigurePanel from './FigurePanel.svelte';

  let { unit }: { unit: number } = $props();

  const freeTable = getFreeTable();
  const { scene, names, selected, findings } = $derived(freeTable);
  const found = $derived(findings?.attacks.find((it) => it.attack.unit === unit));
  const side = $derived(scene.units[unit]?.side ?? 'red');
  const deeds = $derived(
    findings?.deeds.filter((it) => scene.figures[it.figure]?.unit === unit) ?? [],
  );
  let adding = $state(false);

  function aim(aims: Aim[]): void {
    freeTable.aims = [
      ...freeTable.aims.filter((it) => scene.figures[it.striker]?.unit !== unit),
      ...aims,
    ];
  }
</script>

{#if found}
  <!-- Here it is nobody's turn, so any attack can be made. -->
  <OddsTable
    attack={{ ...found.attack, allowed: true }}
    open={found.open}
    {names}
    {scene}
    onaim={aim}
  />
{:else if findings && !freeTable.moving && deeds.length === 0}
  <p class="dim small">{t('referee-unit-idle')}</p>
{/if}
{#each deeds as deed, index (index)}<Deed {deed} />{/each}
<div class="figures" role="group" aria-label={t('referee-figures')}>
  {#each scene.figures.filter((it) => it.unit === unit) as { id } (id)}
    {const thing = $derived({ list: 'figures', index: id } as const)}
    <button
      title={freeTable.nameOf(thing)}
      aria-label={freeTable.nameOf(thing)}
      aria-pressed={isSame(selected, thing)}
      onclick={() => freeTable.show(thing)}
    >
      <Portrait look={names.profile(id)?.look ?? ''} picture={names.profile(id)?.picture} {side} />
    </button>
  {/each}
  <button
    class="more"
    title={t('referee-add-member')}
    aria-label={t('referee-add-member')}
    onclick={() => (adding = true)}
  >
    +
  </button>
</div>
{#if selected?.list === 'figures'}<FigurePanel id={selected.index} />{/if}
{#if adding}<AddDialog into={unit} onclose={() => (adding = false)} />{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.3rem;
  }

  button {
    padding: 0.1rem 0;
    font-size: 2.6rem;
  }

  .more {
    font-size: 1.5rem;
    font-weight: 400;
  }
</style>
