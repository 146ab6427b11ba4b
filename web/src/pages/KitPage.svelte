<script lang="ts">
  import { addressOf } from '../address';
  import { fetchCatalog } from '../api/http';
  import { problemsOf } from '../api/problem';
  import Booklet from '../kit/Booklet.svelte';
  import FirstGame from '../kit/FirstGame.svelte';
  import { t } from '../kit/words';
  import { KIT_PATH } from '../paths';
  import { router } from '../router.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  const FIRST_PATH = `${KIT_PATH}/first`;
  const isFirst = $derived(router.path === FIRST_PATH);
</script>

<svelte:head><title>{t('door-kit')} · Brick Conquest</title></svelte:head>

<TopBar>
  {#if isFirst}<a class="button" href={addressOf(KIT_PATH)}>{t('door-kit')}</a>{/if}
</TopBar>
{#if isFirst}
  <FirstGame />
{:else}
  {#await fetchCatalog() then catalog}
    <Booklet {catalog}>
      <p class="callout">
        {t('kit-child')} <a href={addressOf(FIRST_PATH)}>{t('kit-child-link')}</a>
      </p>
    </Booklet>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
{/if}
