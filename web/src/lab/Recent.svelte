<!-- @component The studies that this browser began. -->
<script lang="ts">
  import { addressOf } from '../address';
  import { language, t } from '../i18n/language.svelte';
  import { LAB_PATH } from '../paths';
  import { journal } from './journal.svelte';
  import type { Stock } from './stock';
  import { subjectOf } from './subject';

  let { stock }: { stock: Stock } = $props();

  function when(started: number): string {
    return new Date(started).toLocaleString(language.code, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  }
</script>

{#if journal.entries.length > 0}
  <section class="stack" aria-labelledby="recent">
    <h2 id="recent">{t('lab-recent')}</h2>
    <ul class="plain card">
      {#each journal.entries as { id, question, started, over } (id)}
        <li class="row">
          <a class="grow" href={addressOf(`${LAB_PATH}/${id}`)}>{subjectOf(question, stock)}</a>
          {#if !over}<span class="good small">{t('lab-under-way')}</span>{/if}
          <span class="dim small">{t(`lab-kind-${question.kind}`)} · {when(started)}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul.card {
    padding: 0.3rem 1rem;
  }

  li {
    column-gap: 0.8rem;
    padding: 0.55rem 0;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
