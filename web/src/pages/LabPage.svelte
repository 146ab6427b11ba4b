<script lang="ts">
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import { t } from '../lab/words';
  import StudyStart from '../lab/StudyStart.svelte';
  import { fetchStock } from '../lab/stock';
  import StudyView from '../lab/StudyView.svelte';
  import { LAB_PATH } from '../paths';
  import { router } from '../router.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  const [, , , id] = $derived(router.path.split('/'));
</script>

<svelte:head><title>{t('lab-title')} · Brick Conquest</title></svelte:head>

<TopBar>
  {#if id}<a href={addressOf(LAB_PATH)}>{t('lab-title')}</a>{/if}
</TopBar>
{#await fetchStock() then stock}
  {#if id}
    {#key id}<StudyView {id} {stock} />{/key}
  {:else}
    <StudyStart {stock} />
  {/if}
{:catch error}
  <main class="message"><Problems problems={problemsOf(error)} /></main>
{/await}
