<!-- @component What a table would add and change. Nothing is applied until the person says so. -->
<script lang="ts">
  import type { SheetPreview } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';
  import { Asking } from '../../shelf/asking.svelte';
  import type { RulesetDoc } from '../../shelf/docs';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';
  import type { Editing } from '../editing.svelte';
  import Columns from './Columns.svelte';
  import Outcome from './Outcome.svelte';

  interface Props {
    editing: Editing;
    name: string;
    base64: string;
    onclose: () => void;
  }

  let { editing, name, base64, onclose }: Props = $props();

  // The list of columns shows these, and is where they are mended.
  const NAMELESS = ['no-header', 'no-name-column'];
  const OF_COLUMNS = ['passed-column', 'passed-headless'];

  let columns = $state.raw<Record<number, string>>({});
  let skipped = $state.raw<number[]>([]);
  const asking = new Asking<SheetPreview>('sheet/import', () => ({
    base64,
    rules: JSON.stringify(editing.doc),
    choices: { columns, skipped },
  }));
  const preview = $derived(asking.answer);
  const count = $derived(preview?.rows.filter((it) => it.added || it.changes.length).length ?? 0);
  const faultyLines = $derived(preview?.faulty ?? []);
  const errors = $derived(preview?.errors.filter(({ code }) => !NAMELESS.includes(code)) ?? []);
  const passed = $derived(preview?.passed.filter(({ code }) => !OF_COLUMNS.includes(code)) ?? []);
  const ready = $derived(asking.current && asking.problems.length === 0 && !!preview?.doc);

  function apply(): void {
    const [{ profiles = {} }, imported] = [preview?.doc as RulesetDoc, count];
    editing.change({ ...editing.doc, profiles }, () => t('ruleset-imported', { count: imported }));
    onclose();
  }
</script>

<Dialog title={t('sheet-title', { file: name })} {onclose}>
  <Problems problems={asking.problems} />
  {#if preview}
    <Columns {preview} onmatch={(index, path) => (columns = { ...columns, [index]: path })} />
    {#if errors.length < preview.errors.length}
      <p class="warning small" role="status">{t('sheet-nameless')}</p>
    {/if}
    <Problems problems={errors} />
    {#if faultyLines.length > 0}
      <button onclick={() => (skipped = [...skipped, ...faultyLines])}>
        {t('sheet-skip', { count: faultyLines.length })}
      </button>
    {/if}
    <Outcome rows={preview.rows} />
    {#if passed.length > 0}
      <h3>{t('sheet-passed')}</h3>
      <ul class="plain dim small">
        {#each passed as { line, message }, index (index)}
          <li>{t('at-line', { line: String(line) })} {say(message)}</li>
        {/each}
      </ul>
    {/if}
    {#if skipped.length > 0}
      <button onclick={() => (skipped = [])}>{t('sheet-unskip')}</button>
    {/if}
    <div class="foot stack">
      <button class="primary" disabled={!ready || count === 0} onclick={apply}>
        {#if !preview.doc}
          {t('sheet-faulty')}
        {:else}
          {count > 0 ? t('sheet-apply', { count }) : t('sheet-nothing')}
        {/if}
      </button>
    </div>
  {:else if asking.problems.length === 0}
    <p class="dim">{t('sheet-reading')}</p>
  {/if}
</Dialog>

<style>
  .foot {
    position: sticky;
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    padding: 0.6rem 0 1rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
</style>
