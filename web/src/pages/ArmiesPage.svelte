<script lang="ts">
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import Barracks from '../army/Barracks.svelte';
  import Builder from '../army/Builder.svelte';
  import { armies } from '../army/editor.svelte';
  import { SHARED_PATH } from '../army/link';
  import Printing from '../army/Printing.svelte';
  import Shared from '../army/Shared.svelte';
  import { t } from '../i18n/language.svelte';
  import { ARMIES_PATH } from '../paths';
  import { router } from '../router.svelte';
  import { fetchOffered } from '../shelf/files';
  import { nameOf } from '../shelf/names';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  const [, , , id, view] = $derived(router.path.split('/'));
  const army = $derived(armies.get(id));
</script>

<svelte:head>
  <title>{army ? nameOf(army) : t('muster-armies')} · Brick Conquest</title>
</svelte:head>

{#snippet missing()}
  <main class="message"><p class="bad" role="alert">{t('muster-missing')}</p></main>
{/snippet}

<TopBar>
  {#if id}<a href={addressOf(ARMIES_PATH)}>{t('muster-all')}</a>{/if}
  {#if army && view}<a href={addressOf(`${ARMIES_PATH}/${id}`)}>{t('muster-back')}</a>{/if}
</TopBar>
{#if !id}
  <Barracks />
{:else if router.path === SHARED_PATH}
  <Shared />
{:else if army && view === 'print'}
  <Printing {army} />
{:else if army}
  {#key id}<Builder {id} {army} />{/key}
{:else if view === 'print'}
  {#await fetchOffered('army') then builtIn}
    {const found = $derived(builtIn.find((it) => it.id === id))}
    {#if found}<Printing army={found.doc} />{:else}{@render missing()}{/if}
  {:catch error}
    <main class="message"><Problems problems={problemsOf(error)} /></main>
  {/await}
{:else}
  {@render missing()}
{/if}
