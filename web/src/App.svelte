<script lang="ts">
  import type { Component } from 'svelte';
  import { setAlbum } from './art/album';
  import Defs from './art/Defs.svelte';
  import { language } from './i18n/language.svelte';
  import BattlePage from './pages/BattlePage.svelte';
  import FailedPage from './pages/FailedPage.svelte';
  import HomePage from './pages/HomePage.svelte';
  import LessonsPage from './pages/LessonsPage.svelte';
  import { router } from './router.svelte';
  import RuleDialog from './rulebook/RuleDialog.svelte';
  import { activeEdition } from './shelf/active-edition.svelte';

  /** The pages that a first visit does not need. */
  const ON_DEMAND = new Map<string, () => Promise<{ default: Component }>>([
    ['workshop/armies', () => import('./pages/ArmiesPage.svelte')],
    ['workshop/table', () => import('./pages/RefereePage.svelte')],
    ['workshop/rules', () => import('./pages/RulesetPage.svelte')],
    ['workshop/lab', () => import('./pages/LabPage.svelte')],
    ['campaign/', () => import('./pages/CampaignPage.svelte')],
    ['kit/', () => import('./pages/KitPage.svelte')],
    ['club/', () => import('./pages/ClubPage.svelte')],
    ['edition/', () => import('./pages/EditionLinkPage.svelte')],
    ['replay/', () => import('./pages/ReplayLinkPage.svelte')],
  ]);

  setAlbum({
    pictures: () => activeEdition.current.contents.pictures,
    keep: (name, picture) => activeEdition.keepPicture(name, picture),
  });

  const [, page, id] = $derived(router.path.split('/'));
  const load = $derived(ON_DEMAND.get(`${page}/${(page === 'workshop' && id) || ''}`));

  $effect(() => {
    document.documentElement.lang = language.code;
  });
</script>

<Defs />
{#if page === 'battle' && id}
  {#key id}
    <BattlePage {id} />
  {/key}
{:else if page === 'learn'}
  <LessonsPage />
{:else if page === 'rules'}
  {#await import('./pages/RulebookPage.svelte') then { default: Page }}
    <Page battle={id} />
  {:catch}<FailedPage />{/await}
{:else if load}
  {#await Promise.all([load(), import('./shelf/editor-words')]) then [{ default: Page }]}<Page
    />{:catch}<FailedPage />{/await}
{:else}
  <HomePage />
{/if}
<RuleDialog battle={page === 'battle' ? id : undefined} />
