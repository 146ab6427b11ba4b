<!-- @component Chooses the edition in use. It shows only once the person has one of his own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { activeEdition } from './active-edition.svelte';
  import { labelOf } from './names';
  import { shelfOf } from './shelf.svelte';

  let { children }: { children?: Snippet } = $props();

  const shelf = shelfOf('ruleset');
</script>

{#if shelf.items.length > 0}
  <div class="row">
    <label class="row">
      <span class="dim">{t('shelf-rules')}</span>
      <select bind:value={activeEdition.id}>
        <option value="">{t('shelf-default-rules')}</option>
        {#each shelf.items as { id, doc } (id)}
          <option value={id}>{labelOf(doc)}</option>
        {/each}
      </select>
    </label>{@render children?.()}
  </div>
{/if}

<style>
  select {
    max-width: 16rem;
  }
</style>
