<!-- @component What can be done with a whole army, short of fighting with it. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import { t } from '../i18n/language.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { ARMIES_PATH, LAB_PATH } from '../paths';
  import { router } from '../router.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import FileButtons from '../shelf/FileButtons.svelte';
  import { standalone } from '../shelf/files';
  import { nameOf } from '../shelf/names';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import { armies, type Editor } from './editor.svelte';
  import { MOST_LETTERS, pack, SHARED_PATH } from './link';
  import { keep } from './keep';

  interface Props {
    id: string;
    army: ArmyDoc;
    editor: Editor;
    legal: boolean;
    /** The id of the scenario that it is built for. */
    scenario: string;
  }

  let { id, army, editor, legal, scenario }: Props = $props();

  let dialog = $state<'share' | 'delete' | null>(null);

  function remove(): void {
    router.go(ARMIES_PATH, true);
    armies.remove(id);
  }
</script>

<div class="row small actions">
  <button disabled={!editor.canUndo} onclick={() => editor.undo()}>{t('muster-undo')}</button>
  <button disabled={!legal} onclick={() => router.go(`${ARMIES_PATH}/${id}/print`)}>
    {t('muster-print')}
  </button>
  <button
    disabled={!legal}
    onclick={() => router.go(`${LAB_PATH}?army=${id}&scenario=${scenario}`)}
  >
    {t('lab-test')}
  </button>
  <button onclick={() => (dialog = 'share')}>{t('muster-share')}</button>
  <FileButtons kind="army" doc={army} onopen={(doc) => keep(doc)} />
  <button onclick={() => keep({ ...army, name: t('muster-copy-of', { name: nameOf(army) }) })}>
    {t('muster-duplicate')}
  </button>
  <button onclick={() => (dialog = 'delete')}>{t('delete')}</button>
</div>

{#if dialog === 'share'}
  <Dialog title={t('muster-share-title')} onclose={() => (dialog = null)}>
    {#await standalone('army', army).then(pack) then packed}
      {#if packed.length > MOST_LETTERS}
        <p class="bad">{t('muster-share-too-large')}</p>
      {:else}
        <p class="dim small">{t('muster-share-note')}</p>
        <ShareLink path="{SHARED_PATH}#{packed}" label={t('muster-share-title')} />
      {/if}
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
  </Dialog>
{:else if dialog === 'delete'}
  <Dialog title={t('muster-delete-title', { name: nameOf(army) })} onclose={() => (dialog = null)}>
    <p>{t('muster-delete-note')}</p>
    <button onclick={remove}>{t('muster-delete')}</button>
  </Dialog>
{/if}

<style>
  @media (width <= 760px) {
    /* One row that scrolls leaves the screen to the first unit and its faults. */
    .actions {
      flex-wrap: nowrap;
      overflow-x: auto;
      gap: 0.3rem;
      font-size: 0.8rem;
    }

    .actions > :global(button) {
      flex: none;
      padding-inline: 0.4em;
    }
  }
</style>
