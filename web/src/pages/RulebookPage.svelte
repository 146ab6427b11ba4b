<script lang="ts">
  import { addressOf, parameter } from '../address';
  import { problemsOf } from '../api/problem';
  import { t } from '../i18n/language.svelte';
  import { fetchWholeBook } from '../rulebook/source';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { labelOf } from '../shelf/names';
  import { shelfOf } from '../shelf/shelf.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Later from '../ui/Later.svelte';

  /** The battle whose numbers the book should have. */
  let { battle }: { battle?: string } = $props();

  const ruleset = $derived(parameter('ruleset') ?? activeEdition.id);
  const whose = $derived.by(() => {
    if (battle) return t('rulebook-of-battle');
    const doc = shelfOf('ruleset').get(ruleset);
    return doc ? t('rulebook-of-ruleset', { name: labelOf(doc) }) : null;
  });
</script>

<svelte:head><title>{t('rulebook')} · Brick Conquest</title></svelte:head>

<TopBar>
  <span class="grow"></span>
  {#if battle}<a class="button" href={addressOf(`/battle/${battle}`)}>{t('rulebook-back')}</a>{/if}
  <button onclick={() => print()}>{t('rulebook-print')}</button>
</TopBar>
{#await fetchWholeBook(battle ? { battle } : { ruleset }) then rulebook}
  <Later part={import('../rulebook/Rulebook.svelte')} {rulebook} {whose} />
{:catch error}
  <main class="message stack">
    <h1>{t('rulebook')}</h1>
    <Problems problems={problemsOf(error)} />
  </main>
{/await}

<style>
  a {
    white-space: nowrap;
  }
</style>
