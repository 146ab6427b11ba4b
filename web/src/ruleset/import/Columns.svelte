<!-- @component A table's columns, each to be matched with a value of a profile or passed over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SheetPreview } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';

  interface Props {
    preview: SheetPreview;
    onmatch: (index: number, path: string) => void;
  }

  let { preview, onmatch }: Props = $props();

  const PASSED = 'notes';

  const read = $derived(preview.columns.filter(({ path }) => path && path !== PASSED).length);
  let open = $state(untrack(() => read < preview.columns.length || preview.errors.length > 0));
</script>

<details bind:open>
  <summary>{t('sheet-columns', { read, count: preview.columns.length })}</summary>
  <p class="dim small">{t('sheet-columns-help')}</p>
  {#each preview.columns as { index, letters, heading, samples, path } (index)}
    <label>
      <span translate="no">
        <span class="dim">{letters}</span>
        <b>{heading}</b>
        <span class="dim small samples">{samples.join(' · ')}</span>
      </span>
      <select
        class={{ dim: path === PASSED, bad: !path }}
        value={path ?? ''}
        onchange={(event) => onmatch(index, event.currentTarget.value)}
      >
        {#if !path}<option value="" disabled>{t('sheet-choose')}</option>{/if}
        <option value={PASSED}>{t('sheet-pass-over')}</option>
        {#each preview.headings as [value, words] (value)}
          <option {value}>{say(words)}</option>
        {/each}
      </select>
    </label>
  {/each}
</details>

<style>
  summary {
    padding: 0.5rem 0;
    font-weight: 700;
    cursor: pointer;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    align-items: center;
    gap: 0.6rem;
    padding: 0.25rem 0;
    overflow-wrap: anywhere;
  }

  label + label {
    border-top: 1px solid var(--line);
  }

  .samples {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
