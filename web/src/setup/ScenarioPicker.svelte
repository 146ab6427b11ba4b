<!-- @component The field to fight on: one of the list, or one that is dealt. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { wordsOf } from '../shelf/names';
  import { shelfOf } from '../shelf/shelf.svelte';
  import { anyDeal, dealOf, idOfDeal } from './deals';
  import type { Offer } from './offers';
  import OwnOptions from './OwnOptions.svelte';

  let { offers, id = $bindable() }: { offers: Offer[]; id: string } = $props();

  const listed = $derived(shelfOf('scenario').get(id) ?? offers.find((it) => it.id === id));
  const number = $derived(listed ? undefined : dealOf(id));
</script>

<div class="pair">
  <label class="field">
    <span class="dim small">{t('scenario')}</span>
    <select bind:value={id}>
      {#each offers as it (it.id)}<option value={it.id}>{wordsOf(it.name)}</option>{/each}
      {#if number !== undefined}
        <option value={id}>{t('surprise-option', { number: String(number) })}</option>
      {/if}
      <OwnOptions kind="scenario" />
    </select>
  </label>
  <button type="button" onclick={() => (id = anyDeal())}>
    {t(number === undefined ? 'surprise-me' : 'surprise-again')}
  </button>
</div>
{#if number === undefined}
  <p class="dim small">{wordsOf(listed?.about)}</p>
{:else}
  {#await import('./Deal.svelte') then { default: Deal }}
    {#if number !== undefined}<Deal {number} onnumber={(it) => (id = idOfDeal(it))} />{/if}
  {:catch}
    <p class="bad">{t('part-failed')}</p>
  {/await}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.6rem;
  }
</style>
