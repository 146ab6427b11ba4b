<!-- @component Chooses the ruleset in use. It shows only once the person has one of his own. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { activeRules } from './active-rules.svelte';
  import { labelOf } from './names';
  import { shelfOf } from './shelf.svelte';

  const shelf = shelfOf('ruleset');
</script>

{#if shelf.items.length > 0}
  <label class="row">
    <span class="dim">{t('shelf-rules')}</span>
    <select bind:value={activeRules.id}>
      <option value="">{t('shelf-default-rules')}</option>
      {#each shelf.items as { id, doc } (id)}
        <option value={id}>{labelOf(doc)}</option>
      {/each}
    </select>
  </label>
{/if}

<style>
  select {
    max-width: 16rem;
  }
</style>
