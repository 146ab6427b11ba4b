<!-- @component Where a study begins: the form, ready questions, and earlier studies. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { here } from '../address';
  import { t } from '../i18n/language.svelte';
  import Unread from '../shelf/Unread.svelte';
  import Form from './form/Form.svelte';
  import { journal } from './journal.svelte';
  import { aboutRulesInUse, broughtBy, mended } from './question';
  import Ready from './Ready.svelte';
  import Recent from './Recent.svelte';
  import type { Stock } from './stock';

  let { stock }: { stock: Stock } = $props();

  const { catalog } = untrack(() => stock);
  const query = new URLSearchParams(here().search);
  const asked = broughtBy(query, catalog) ?? journal.entry(query.get('study'))?.question;
  const busy = journal.entries.some(({ over }) => !over);
</script>

<main>
  <header>
    <h1>{t('lab-title')}</h1>
    <p class="dim">{t('lab-about')}</p>
  </header>
  <Unread />
  <!-- What a person came for goes first: his study under way, or the question that he brought. -->
  {#if busy}<Recent {stock} />{/if}
  {#if !asked}<Ready {stock} />{/if}
  <Form {stock} first={mended(asked ?? aboutRulesInUse(), catalog)} />
  {#if asked}<Ready {stock} />{/if}
  {#if !busy}<Recent {stock} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2rem;
    max-width: 62rem;
    margin: auto;
    padding: 1.25rem 0.75rem 3rem;
  }
</style>
