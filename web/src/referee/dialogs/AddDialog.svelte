<script lang="ts" module>
  import type { Side } from '../../api/types';

  type Tab = 'army' | 'figures' | 'terrain';

  // A table is set up a piece at a time, so the dialog opens as it was left.
  const last = $state<{ tab: Tab; side: Side; army: string }>({
    tab: 'army',
    side: 'red',
    army: '',
  });
</script>

<!-- @component Picks what to put on the table, or a figure to add `into` a unit. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FormedUnit, Thing } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { SIDES } from '../../api/sides';
  import { t } from '../../i18n/language.svelte';
  import type { ArmyDoc, PositionDoc } from '../../shelf/docs';
  import Dialog from '../../ui/Dialog.svelte';
  import { addMember, addTerrain, addUnit, adopt } from '../adding';
  import { getFreeTable } from '../free-table.svelte';
  import { focusTable } from '../../table/keys';
  import type { TableDoc } from '../things';
  import ArmyUnits from './ArmyUnits.svelte';
  import FigurePicks from './FigurePicks.svelte';
  import TerrainPicks from './TerrainPicks.svelte';

  let { into, onclose }: { into?: number; onclose: () => void } = $props();

  const freeTable = getFreeTable();
  const TABS: Tab[] = ['army', 'figures', 'terrain'];
  const tab = $derived(freeTable.isScenario ? 'terrain' : last.tab);

  async function add(put: (doc: TableDoc) => Thing | undefined): Promise<void> {
    let added: Thing | undefined;
    freeTable.edit((doc) => (added = put(doc)));
    if (added) freeTable.show(added, true);
    onclose();
    await tick();
    focusTable();
  }

  function addFormed(unit: FormedUnit, army?: ArmyDoc): Promise<void> {
    const { roster, camera } = freeTable;
    return add((doc) => {
      const position = doc as PositionDoc;
      const formed = army ? adopt(position, roster, army, unit) : unit;
      return addUnit(position, formed, last.side, camera.centre);
    });
  }
</script>

<Dialog title={t(into === undefined ? 'referee-add-title' : 'referee-add-member')} {onclose}>
  {#if into !== undefined}
    <FigurePicks
      side={freeTable.scene.units[into]?.side ?? 'red'}
      onone={(key) => add((doc) => void addMember(doc as PositionDoc, into, key))}
    />
  {:else}
    {#if !freeTable.isScenario}
      <div class="row">
        {#each TABS as it (it)}
          <button class="grow" aria-pressed={tab === it} onclick={() => (last.tab = it)}>
            {t(`referee-tab-${it}`)}
          </button>
        {/each}
      </div>
    {/if}
    <div class={['stack', { tabbed: !freeTable.isScenario }]}>
      {#if tab === 'terrain'}
        <TerrainPicks
          onpick={(list) => add((doc) => addTerrain(doc, list, freeTable.camera.centre))}
        />
      {:else}
        <div class="row">
          {#each SIDES as side (side)}
            <button
              class="grow"
              aria-pressed={last.side === side}
              onclick={() => (last.side = side)}
            >
              <Emblem {side} />{freeTable.names.side(side)}
            </button>
          {/each}
        </div>
        {#if tab === 'army'}
          <ArmyUnits side={last.side} bind:id={last.army} onpick={addFormed} />
        {:else}
          <FigurePicks side={last.side} onunit={addFormed} />
        {/if}
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  /* The dialog is centred, and would jump under the finger with each tab and each list. */
  .tabbed {
    min-height: calc(42dvh + 10.2rem);
  }
</style>
