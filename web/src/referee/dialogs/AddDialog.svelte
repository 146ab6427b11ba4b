<script lang="ts" module>
  import type { Side } from '../../api/types';
  import type { SheetKind } from '../sheet.svelte';

  type Tab = 'army' | 'figures' | 'terrain' | 'mission';

  // A table is set up a piece at a time, so the dialog opens as it was left.
  const last = $state<{ tabs: Record<SheetKind, Tab>; side: Side; army: string }>({
    tabs: { position: 'army', scenario: 'terrain' },
    side: 'red',
    army: '',
  });
</script>

<!-- @component Picks what to put on the table, or a figure to add `into` a unit. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FormedUnit, RosterEntry, Thing } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { SIDES } from '../../api/sides';
  import { t } from '../../i18n/language.svelte';
  import type { PositionDoc, ScenarioDoc } from '../../shelf/docs';
  import Dialog from '../../ui/Dialog.svelte';
  import { addMember, addTerrain, addUnit, adopt, formUp, type Formation } from '../adding';
  import { getFreeTable } from '../free-table.svelte';
  import { focusTable } from '../../table/keys';
  import { addTo, guarded, troopOf } from '../mission/forces';
  import MissionPicks from '../mission/MissionPicks.svelte';
  import { poseOf, type TableDoc } from '../things';
  import ArmyUnits from './ArmyUnits.svelte';
  import FigurePicks from './FigurePicks.svelte';
  import TerrainPicks from './TerrainPicks.svelte';

  let { into, onclose }: { into?: number; onclose: () => void } = $props();

  const freeTable = getFreeTable();
  const TABS: Tab[] = freeTable.isScenario
    ? ['terrain', 'mission', 'army', 'figures']
    : ['army', 'figures', 'terrain'];
  const { kind } = freeTable.sheet;
  const tab = $derived(last.tabs[kind]);

  async function add(put: (doc: TableDoc) => Thing | undefined): Promise<void> {
    let added: Thing | undefined;
    freeTable.edit((doc) => (added = put(doc)));
    if (added) freeTable.show(added, !!poseOf(freeTable.doc, added));
    onclose();
    await tick();
    focusTable();
  }

  function place(doc: TableDoc, unit: Formation): Thing {
    return freeTable.isScenario
      ? addTo(doc as ScenarioDoc, last.side, 'troops', troopOf(unit))
      : addUnit(doc as PositionDoc, unit, last.side, freeTable.camera.centre);
  }

  function addFormed(unit: FormedUnit): Promise<void> {
    return add((doc) => {
      adopt(doc, unit);
      return place(doc, unit);
    });
  }

  function addPicked(picks: [RosterEntry, ...RosterEntry[]]): Promise<void> {
    const [first] = picks;
    return add((doc) =>
      freeTable.isScenario && picks.length === 1
        ? addTo(doc as ScenarioDoc, last.side, 'troops', guarded(first, freeTable.kinds))
        : place(doc, { name: first.profile.name, figures: formUp(picks) }),
    );
  }
</script>

<Dialog title={t(into === undefined ? 'referee-add-title' : 'referee-add-member')} {onclose}>
  {#if into !== undefined}
    <FigurePicks
      side={freeTable.scene.units[into]?.side ?? 'red'}
      onone={(entry) => add((doc) => void addMember(doc as PositionDoc, into, entry))}
    />
  {:else}
    <div class="row tabs">
      {#each TABS as it (it)}
        <button class="grow" aria-pressed={tab === it} onclick={() => (last.tabs[kind] = it)}>
          {t(`referee-tab-${it}`)}
        </button>
      {/each}
    </div>
    <div class="stack tabbed">
      {#if tab === 'terrain'}
        <TerrainPicks
          onpick={(pick) => add((doc) => addTerrain(doc, pick, freeTable.camera.centre))}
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
        {#if tab === 'mission'}
          <MissionPicks side={last.side} onadd={(put) => add((doc) => put(doc as ScenarioDoc))} />
        {:else if tab === 'army'}
          <ArmyUnits side={last.side} bind:id={last.army} onpick={addFormed} />
        {:else}
          <FigurePicks side={last.side} onunit={addPicked} />
        {/if}
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  /* The dialog is centred, and would jump under the finger with each tab and each list. */
  .tabbed {
    grid-auto-rows: max-content;
    height: min(42dvh + 13rem, 100dvh - 12rem);
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .tabs {
    gap: 0.25rem;
  }

  .tabs > button {
    padding-inline: 0.2em;
    font-size: min(1em, 3.4vw);
  }
</style>
