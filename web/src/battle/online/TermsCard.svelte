<!-- @component What a guest agrees to by taking his seat. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { Side, Terms } from '../../api/types';
  import { keepEdition } from '../../edition/keep';
  import { t } from '../../ui/sharing-words';
  import Differences from '../../rules/Differences.svelte';
  import { editions } from '../../shelf/edition';
  import { labelOf } from '../../shelf/names';
  import Figures from './Figures.svelte';
  import { hostsDoc } from './hosts-edition';

  let { battle, terms, host }: { battle: string; terms: Terms; host: Side } = $props();

  /** A whole edition's would push the seat far down the page. */
  const MOST_UNFOLDED = 8;

  const { differences, figures } = $derived(terms);
  const edition = $derived(hostsDoc(terms));
  let isKept = $state(false);
</script>

<section class="stack" aria-labelledby="terms">
  <div class="row">
    <h2 id="terms" class="grow">{t(differences.length > 0 ? 'terms-changed' : 'terms-usual')}</h2>
    <a class="small" href={addressOf(`/rules/${battle}`)}>{t('terms-read')}</a>
  </div>
  {#if edition}
    <p class="row">
      <span class="grow">{t('shelf-rules')}: <b>{labelOf(edition)}</b></span>
      {#if !isKept}
        <button class="small" onclick={() => (isKept = !!keepEdition(edition))}>
          {t('edition-keep')}
        </button>
      {:else if editions.unsaved}
        <span class="bad small" role="alert">{t('shelf-unsaved')}</span>
      {:else}
        <span class="good small" role="status">{t('edition-kept')}</span>
      {/if}
    </p>
  {/if}
  {#if differences.length > MOST_UNFOLDED}
    <details>
      <summary>{t('changed-rules', { count: differences.length })}</summary>
      <Differences {differences} />
    </details>
  {:else if differences.length > 0}
    <Differences {differences} />
  {/if}
  {#if figures.length > 0}
    <details open={figures.length <= MOST_UNFOLDED}>
      <summary><b>{t('terms-figures')}</b></summary>
      <Figures figures={figures.map((it) => [it])} side={host} />
    </details>
  {/if}
</section>

<style>
  section {
    padding: 0.7rem 0.8rem;
    border-radius: 8px;
    background: var(--bar);
  }

  summary {
    padding-block: 0.5rem;
    cursor: pointer;
  }
</style>
