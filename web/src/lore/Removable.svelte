<!-- @component Something that was added to a form, with a button to take it off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './words';

  let { name, onremove, children }: { name: string; onremove: () => void; children: Snippet } =
    $props();
</script>

<div class="added" role="group" aria-label={name}>
  <div class="body">{@render children()}</div>
  <button type="button" aria-label={t('lore-remove', { name })} onclick={onremove}>✕</button>
</div>

<style>
  .added {
    display: flex;
    align-items: center;
    padding: 0.3rem 0 0.3rem 0.6rem;
    border-radius: 8px;
    background: var(--bar);
  }

  .body {
    display: grid;
    flex: 1;
    gap: 0.3rem;
    min-width: 0;
  }

  button:not(:hover) {
    background: none;
    color: var(--dim);
  }
</style>
