<!-- @component The free table for one sheet: the bar, the table, and the panel beside or under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { nameOf } from '../shelf/names';
  import IconButton from '../ui/IconButton.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import { FreeTable, setFreeTable } from './free-table.svelte';
  import Board from './board/Board.svelte';
  import AddDialog from './dialogs/AddDialog.svelte';
  import FilesDialog from './dialogs/FilesDialog.svelte';
  import PlayDialog from './dialogs/PlayDialog.svelte';
  import { press } from './keys';
  import Overview from './mission/Overview.svelte';
  import PlayMission from './mission/PlayMission.svelte';
  import Faults from './panel/Faults.svelte';
  import Selection from './panel/Selection.svelte';
  import Settings from './panel/Settings.svelte';
  import Verdict from './panel/Verdict.svelte';
  import type { Sheet } from './sheet.svelte';

  let { sheet, onopen }: { sheet: Sheet; onopen: (sheet: Sheet) => void } = $props();

  const freeTable = setFreeTable(new FreeTable(untrack(() => sheet)));
  const { held, selected, findings, faults, isScenario } = $derived(freeTable);
  const sides = $derived(freeTable.scene.units.map((it) => it.side));
  const playable = $derived(
    isScenario
      ? faults.length === 0
      : !!findings && sides.includes('red') && sides.includes('blue'),
  );
  const subject = $derived(freeTable.unit ?? JSON.stringify(freeTable.selected));
  let dialog = $state<'add' | 'files' | 'play' | null>(null);

  const onclose = (): void => void (dialog = null);
</script>

<svelte:window onkeydown={(event) => press(freeTable, event)} />

<div class="screen">
  <TopBar>
    <h1 class="grow">{nameOf(freeTable.doc) || t('referee-title')}</h1>
    <button onclick={() => (dialog = 'files')}>{t('referee-files')}</button>
  </TopBar>
  <main aria-busy={freeTable.busy}>
    <div class="board"><Board /></div>
    <!-- Each subject starts from the top of the panel. -->
    {#key subject}
      <div class="panel card stack">
        {#if selected}
          <Selection thing={held?.thing ?? selected} pose={held?.pose} />
        {:else if !isScenario && freeTable.members.length === 0}
          <h2>{t('referee-title')}</h2>
          <p class="small">{t('referee-welcome')}</p>
        {:else if findings}
          <Verdict {findings} />
        {:else if isScenario && freeTable.all.length === 0}
          <p class="small">{t('referee-scenario-welcome')}</p>
        {:else if isScenario}
          <Overview />
        {/if}
        {#if !selected}<Settings />{/if}
      </div>
    {/key}
    <div class="faults">
      <Faults />
    </div>
    <div class="actions">
      <IconButton
        label={t('referee-undo')}
        icon="M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H7"
        disabled={!sheet.canUndo}
        onclick={() => freeTable.step('undo')}
      />
      <IconButton
        label={t('referee-redo')}
        icon="M13 3l4 4l-4 4M17 7H8a5 5 0 0 0 0 10h5"
        disabled={!sheet.canRedo}
        onclick={() => freeTable.step('redo')}
      />
      <button class={['grow', { primary: !playable }]} onclick={() => (dialog = 'add')}>
        {t('referee-add')}
      </button>
      <button class="grow primary" disabled={!playable} onclick={() => (dialog = 'play')}>
        {t(isScenario ? 'referee-play-scenario' : 'referee-play')}
      </button>
    </div>
  </main>
</div>
{#if dialog === 'add'}
  <AddDialog {onclose} />
{:else if dialog === 'files'}
  <FilesDialog {onopen} {onclose} />
{:else if dialog === 'play' && isScenario}
  <PlayMission {onclose} />
{:else if dialog === 'play'}
  <PlayDialog {onclose} />
{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  h1 {
    overflow: hidden;
    color: var(--dim);
    font-size: 1rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    display: grid;
    grid-template:
      'board panel' minmax(0, 1fr)
      'board faults' auto
      'board actions' auto / minmax(0, 1fr) clamp(22rem, 27vw, 26rem);
    column-gap: 0.6rem;
    padding: 0.6rem;
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .panel {
    grid-area: panel;
    grid-auto-rows: max-content;
    padding-top: 0.6rem;
    scroll-padding-top: 3.5rem;
    overflow-y: auto;
  }

  .faults {
    grid-area: faults;
  }

  .faults:has(:global(p)) {
    max-height: 16dvh;
    margin-top: 0.4rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border-radius: 8px;
    background: #421713;
  }

  .actions {
    display: flex;
    grid-area: actions;
    gap: 0.3rem;
    margin-top: 0.4rem;
  }

  @media (max-aspect-ratio: 1/1) {
    main {
      grid-template:
        'board' 42dvh
        'panel' minmax(0, 1fr)
        'faults' auto
        'actions' auto / minmax(0, 1fr);
      padding: 0.3rem 0.3rem 0.5rem;
    }

    .panel {
      margin-top: 0.4rem;
      padding: 0.6rem 0.7rem;
    }
  }
</style>
