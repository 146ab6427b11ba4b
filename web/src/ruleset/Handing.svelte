<!-- @component Hands an edition on: as its zip, as a link, or its rules alone. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import type { Problem } from '../api/types';
  import { MOST_LETTERS, pack } from '../army/link';
  import { zipOf } from '../edition/file';
  import { t } from '../shelf/edition-words';
  import { saveFile } from '../shelf/files';
  import { labelOf } from '../shelf/names';
  import { download } from '../storage/download';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import type { Editing } from './editing.svelte';

  let { editing }: { editing: Editing } = $props();

  let sharing = $state(false);
  let problems = $state.raw<Problem[]>([]);

  const fail = (error: unknown): void => void (problems = problemsOf(error));

  function save(): void {
    const name = `${labelOf(editing.doc).trim()}.zip`;
    zipOf(editing.edition).then((zip) => download(name, zip), fail);
  }
</script>

<button onclick={save}>{t('edition-save')}</button>
<button onclick={() => (sharing = true)}>{t('edition-share')}</button>
<button onclick={() => saveFile('ruleset', editing.doc).catch(fail)}>
  {t('edition-save-rules')}
</button>
{#if sharing}
  <Dialog title={t('edition-share')} onclose={() => (sharing = false)}>
    {#await zipOf(editing.edition).then(pack) then packed}
      {#if packed.length > MOST_LETTERS}
        <p>{t('edition-share-too-large')}</p>
        <button class="primary" onclick={save}>{t('edition-save')}</button>
      {:else}
        <p class="dim small">{t('edition-share-note')}</p>
        <ShareLink path="/edition#{packed}" label={t('edition-share')} />
      {/if}
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
  </Dialog>
{/if}
{#if problems.length > 0}
  <Dialog title={t('shelf-not-saved')} onclose={() => (problems = [])}>
    <Problems {problems} />
  </Dialog>
{/if}
