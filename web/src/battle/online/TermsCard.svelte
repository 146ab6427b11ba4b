<!-- @component What a guest agrees to by taking his seat. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { Side, Terms } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import Differences from '../../rules/Differences.svelte';
  import Figures from './Figures.svelte';

  let { battle, terms, host }: { battle: string; terms: Terms; host: Side } = $props();

  const { differences, figures } = $derived(terms);
</script>

<section class="stack" aria-labelledby="terms">
  <div class="row">
    <h2 id="terms" class="grow">{t(differences.length > 0 ? 'terms-changed' : 'terms-usual')}</h2>
    <a class="small" href={addressOf(`/rules/${battle}`)}>{t('terms-read')}</a>
  </div>
  {#if differences.length > 0}<Differences {differences} />{/if}
  {#if figures.length > 0}
    <h3>{t('terms-figures')}</h3>
    <Figures figures={figures.map((it) => [it])} side={host} />
  {/if}
</section>

<style>
  section {
    padding: 0.7rem 0.8rem;
    border-radius: 8px;
    background: var(--bar);
  }
</style>
