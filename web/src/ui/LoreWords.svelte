<!-- @component An ability or a kind of terrain in the game's words, and then in its author's. -->
<script lang="ts">
  import type { Described } from '../api/types';
  import { say, t } from '../i18n/language.svelte';

  interface Props {
    entry: Described;
    /** Whether its name has a line of its own. */
    stacked?: boolean;
    /** Goes after its name, in brackets. */
    note?: string;
  }

  let { entry, stacked = false, note }: Props = $props();

  const name = $derived(say(entry.name));
</script>

<span class={['lore', { stacked }]}>
  {#if name}<b>{name}{note ? ` (${note})` : ''}{stacked ? '' : ':'}</b>{/if}
  {#if entry.does}{say(entry.does)}.{/if}
  {#if entry.text}<i>{say(entry.text)}</i> <span class="dim">({t('lore-unenforced')})</span>{/if}
  {#if !entry.does && !entry.text}<span class="dim">{t('lore-idle')}</span>{/if}
</span>

<style>
  .lore {
    overflow-wrap: anywhere;
  }

  .stacked b {
    display: block;
  }

  i {
    white-space: pre-line;
  }
</style>
