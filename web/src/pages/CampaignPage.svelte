<script lang="ts">
  import { addressOf } from '../address';
  import Campaigns from '../campaign/Campaigns.svelte';
  import Journey from '../campaign/Journey.svelte';
  import { journeys } from '../campaign/travel.svelte';
  import { t } from '../campaign/words';
  import { CAMPAIGN_PATH } from '../paths';
  import { router } from '../router.svelte';
  import TopBar from '../ui/TopBar.svelte';

  const [, , id, part = ''] = $derived(router.path.split('/'));
</script>

<svelte:head><title>{t('campaign')} · Brick Conquest</title></svelte:head>

<TopBar>
  {#if id}<a href={addressOf(CAMPAIGN_PATH)}>{t('campaign-all')}</a>{/if}
</TopBar>
{#if !id}
  <Campaigns />
{:else if journeys.get(id)}
  {#key id}<Journey {id} {part} />{/key}
{:else}
  <main class="message"><p class="bad" role="alert">{t('campaign-missing')}</p></main>
{/if}
