<!-- @component Brings profiles in from a spreadsheet, and hands them out as one. -->
<script lang="ts">
  import { post } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Problem } from '../api/types';
  import { language, t } from '../i18n/language.svelte';
  import FilePicker from '../shelf/FilePicker.svelte';
  import { base64Of } from '../shelf/files';
  import { download } from '../storage/download';
  import { nameOf } from '../shelf/names';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import type { Editing } from './editing.svelte';
  import Preview from './import/Preview.svelte';

  let { editing }: { editing: Editing } = $props();

  let offered = $state.raw<{ name: string; base64: string } | null>(null);
  let failure = $state.raw<{ title: string; problems: Problem[] } | null>(null);

  async function bringIn(file: File): Promise<void> {
    try {
      offered = { name: file.name, base64: await base64Of(file) };
    } catch (error) {
      failure = {
        title: t('ruleset-not-imported', { file: file.name }),
        problems: problemsOf(error),
      };
    }
  }

  async function handOut(format: string): Promise<void> {
    try {
      const request = { rules: JSON.stringify(editing.doc), format, lang: language.code };
      const { base64 } = await post<{ base64: string }>('sheet/export', request);
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      download(`${nameOf(editing.doc) || t('ruleset-profiles')}.${format}`, bytes);
    } catch (error) {
      failure = { title: t('shelf-not-saved'), problems: problemsOf(error) };
    }
  }
</script>

<FilePicker label={t('ruleset-import')} onpick={bringIn} />
{#each ['xlsx', 'csv'] as format (format)}
  <button onclick={() => handOut(format)}>{t(`ruleset-export-${format}`)}</button>
{/each}
{#if offered}<Preview {editing} {...offered} onclose={() => (offered = null)} />{/if}
{#if failure}
  <Dialog title={failure.title} onclose={() => (failure = null)}>
    <Problems problems={failure.problems} />
  </Dialog>
{/if}
