<!-- @component Opens an edition: from a picked file, the example, or whatever is dropped on the page. -->
<script lang="ts">
  import { problemsOf, Refusal } from '../api/problem';
  import type { Problem } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import FilePicker from '../shelf/FilePicker.svelte';
  import { nameOf } from '../shelf/names';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import type * as Reader from './file';
  import { keepEdition } from './keep';

  /** Gets its id on the shelf. A faulty one comes only if the person wants it anyway. */
  let { onopen }: { onopen: (id: string, faulty: boolean) => void } = $props();

  let failure = $state.raw<{ file: string; errors: Problem[]; anyway?: () => void } | null>(null);
  let busy = $state(false);
  let hovering = $state(false);

  const reader = () =>
    import('./file').catch(() => Promise.reject(Refusal.offline(t('page-failed'))));

  async function open(file: string, read: (by: typeof Reader) => Promise<Reader.Opened>) {
    busy = true;
    try {
      const { doc, errors } = await read(await reader());
      const named = doc && { ...doc, name: nameOf(doc) ? doc.name : file.replace(/\.\w+$/, '') };
      const keep = named && (() => onopen(keepEdition(named), errors.length > 0));
      if (keep && errors.length === 0) keep();
      else failure = { file, errors, anyway: keep ?? undefined };
    } catch (error) {
      failure = { file, errors: problemsOf(error) };
    } finally {
      busy = false;
    }
  }

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = true;
  }

  function drop(event: DragEvent): void {
    hovering = false;
    const [file, item] = [event.dataTransfer?.files[0], event.dataTransfer?.items[0]];
    if (!file) return;
    event.preventDefault();
    // Under an open dialog, it would take the edition from under the work in that.
    if (document.querySelector('dialog:modal')) return;
    const folder = item?.webkitGetAsEntry() as FileSystemDirectoryEntry | null;
    void open(file.name, (by) =>
      folder?.isDirectory ? by.openFolder(folder) : by.openEdition(file),
    );
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={({ relatedTarget }) => (hovering &&= !!relatedTarget)}
  ondrop={drop}
/>

<FilePicker
  label={t('edition-open')}
  onpick={(file) => open(file.name, (by) => by.openEdition(file))}
/>
<button disabled={busy} onclick={() => open(t('edition-example'), (by) => by.openExample())}>
  {t(busy ? 'loading' : 'edition-example')}
</button>
{#if hovering}<p class="target">{t('edition-drop')}</p>{/if}
{#if failure}
  {const { file, errors, anyway } = $derived(failure)}
  <Dialog title={t('shelf-faulty', { file })} onclose={() => (failure = null)}>
    <Problems problems={errors} />
    {#if anyway}
      <p class="dim small">{t('shelf-anyway-note')}</p>
      <button
        onclick={() => {
          anyway();
          failure = null;
        }}
      >
        {t('shelf-anyway')}
      </button>
    {/if}
  </Dialog>
{/if}

<style>
  .target {
    position: fixed;
    inset: 0.6rem;
    z-index: 9;
    display: grid;
    place-content: center;
    border: 3px dashed var(--gold);
    border-radius: var(--radius);
    background: #14171dd9;
    font-size: 1.6rem;
    font-weight: 700;
    pointer-events: none;
  }
</style>
