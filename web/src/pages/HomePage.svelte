<script lang="ts">
  import { addressOf } from '../address';
  import { fetchCatalog, isOwner } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Listed } from '../api/types';
  import Belongings from '../belongings/Belongings.svelte';
  import Continue from '../home/Continue.svelte';
  import Credits from '../home/Credits.svelte';
  import Editions from '../home/Editions.svelte';
  import MyBattles from '../home/MyBattles.svelte';
  import NewBattleForm from '../home/NewBattleForm.svelte';
  import Workshop from '../home/Workshop.svelte';
  import { t } from '../i18n/language.svelte';
  import ImportRecord from '../battle/replay/ImportRecord.svelte';
  import Diorama from '../setup/Diorama.svelte';
  import Unread from '../shelf/Unread.svelte';
  import Later from '../ui/Later.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  /** A file that is opened may add battles. */
  let opened = $state(0);
  let unfinished = $state.raw<Listed>();
  let form = $state<HTMLElement>();
</script>

<svelte:head><title>Brick Conquest</title></svelte:head>

<TopBar>
  <a class="button" href={addressOf('/rules')}>{t('rulebook')}</a>
  <a class="button" href="#workshop">{t('workshop')}</a>
</TopBar>
<main>
  <Unread />
  <div class="pitch stack">
    <h1>Brick Conquest <span>Legends of the knight</span></h1>
    <p>{t('tagline')}</p>
    <Diorama />
  </div>
  <div class="stack" bind:this={form}>
    {#if unfinished}<Continue battle={unfinished} />{/if}
    {#await fetchCatalog() then catalog}
      <NewBattleForm {catalog} leads={!unfinished} />
    {:catch error}
      <Problems problems={problemsOf(error)} />
    {/await}
    <Editions onused={() => form?.scrollIntoView({ block: 'nearest' })} />
    <ImportRecord />
    {#await isOwner() then owner}
      {#if owner}<Later part={import('../home/Hosting.svelte')} />{/if}
    {/await}
  </div>
  {#key opened}<MyBattles onlatest={(it) => (unfinished = it)} />{/key}
  <Belongings onopened={() => opened++} />
  <Workshop />
</main>
<Credits />

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1.35fr) minmax(0, 1fr);
    gap: 2rem;
    max-width: 76rem;
    margin: auto;
    padding: 2rem 1.25rem 1rem;
  }

  h1 {
    font-size: clamp(2rem, 5vw, 3.2rem);
    font-weight: 900;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }

  h1 span {
    display: block;
    color: var(--gold);
    font-size: 0.45em;
    font-weight: 700;
    letter-spacing: 0;
  }

  p {
    margin-bottom: 0.5rem;
    color: var(--dim);
    font-size: 1.1rem;
  }

  @media (max-width: 800px) {
    main {
      grid-template-columns: minmax(0, 1fr);
      gap: 1rem;
      padding: 1rem 0.75rem;
    }
  }
</style>
