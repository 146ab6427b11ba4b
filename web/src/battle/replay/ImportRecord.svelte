<!-- @component Opens a record file as a battle, in replay at its start. -->
<script lang="ts">
  import { problemsOf } from '../../api/problem';
  import type { Problem } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../router.svelte';
  import FilePicker from '../../shelf/FilePicker.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { replayOf } from './opening';

  /** With no problems, the browser itself could not read the file. */
  let failure = $state<{ file: string; problems: Problem[] } | null>(null);

  async function open(file: File): Promise<void> {
    failure = null;
    try {
      router.go(await replayOf(file));
    } catch (error) {
      failure = {
        file: file.name,
        problems: error instanceof DOMException ? [] : problemsOf(error),
      };
    }
  }
</script>

<FilePicker label={t('import-record')} onpick={open} />
{#if failure}
  <div class="card">
    <p role="alert">
      {t('import-refused', { file: failure.file })}
      {#if failure.problems.length === 0}{t('import-unreadable')}{/if}
    </p>
    <Problems problems={failure.problems} />
  </div>
{/if}
