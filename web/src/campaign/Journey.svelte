<!-- @component One campaign under way: its present chapter, its company, its muster or its chronicle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address';
  import { say } from '../i18n/language.svelte';
  import { CAMPAIGN_PATH } from '../paths';
  import { unlined } from '../shelf/files';
  import Problems from '../ui/Problems.svelte';
  import Aftermath from './Aftermath.svelte';
  import Camp from './Camp.svelte';
  import Chronicle from './Chronicle.svelte';
  import Company from './Company.svelte';
  import Map from './Map.svelte';
  import Muster from './Muster.svelte';
  import { chapterOf, journeys, Travel } from './travel.svelte';
  import Underway from './Underway.svelte';
  import { t } from './words';

  let { id, part }: { id: string; part: string } = $props();

  const PARTS = ['', 'company', 'chronicle'];

  const travel = new Travel(untrack(() => id));
  const { view } = $derived(travel);
  const stage = $derived(view?.journey.stage);
  const moment = $derived(`${view?.journey.chapter} ${stage?.at}`);
  const problems = $derived([...travel.faults, ...travel.problems]);

  $effect(() => {
    void moment;
    scrollTo(0, 0);
  });
</script>

{#if view && part === 'muster' && stage?.at === 'camp'}
  <Muster {travel} {view} />
{:else}
  <main class="stack" aria-busy={travel.busy}>
    {#if journeys.unsaved}<p class="bad" role="alert">{t('shelf-unsaved')}</p>{/if}
    {#if view}
      <nav class="row small on-screen" aria-label={t('campaign')}>
        {#each PARTS as it (it)}
          <a
            class="button grow"
            aria-current={it === part ? 'page' : undefined}
            href={addressOf(`${CAMPAIGN_PATH}/${id}${it && `/${it}`}`)}
          >
            {t(`campaign-part-${it || 'road'}`)}
          </a>
        {/each}
      </nav>
      {#if part === 'company'}
        <h1>{t('campaign-part-company')}</h1>
        <Company {travel} {view} />
      {:else if part === 'chronicle'}
        <h1>{say(view.title)} <span class="dim">{say(view.journey.name)}</span></h1>
        <Map {view} />
        <Chronicle {view} />
      {:else}
        <Map {view} />
        <h1>{say(chapterOf(view)?.name)}</h1>
        {#if stage?.at === 'camp'}
          <Camp {travel} {view} />
        {:else if stage?.at === 'battle'}
          {#key stage.battle}<Underway {travel} battle={stage.battle} />{/key}
        {:else}
          <Aftermath {travel} {view} />
        {/if}
      {/if}
      {#if !view.journey.edition}<p class="small dim">{t('campaign-ours')}</p>{/if}
    {:else if problems.length === 0}
      <h1>{t('loading')}</h1>
    {/if}
    <div class="problems"><Problems problems={unlined(problems)} /></div>
  </main>
{/if}

<style>
  main {
    max-width: 44rem;
    margin: auto;
    padding: 0.75rem;
    gap: 0.75rem;
  }

  h1 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  h1 span {
    display: block;
    font-size: 0.7em;
  }

  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--dim);
  }

  /* What is to be pressed next, and why it was refused, stay in view under a long story. */
  .problems,
  main > :global(.lead) {
    position: sticky;
    bottom: 0;
    background: var(--night);
  }

  main > :global(.lead) {
    padding-block: 0.4rem;
  }

  main > :global(.lead > *) {
    min-height: 3rem;
    font-size: 1.05rem;
  }

  @media print {
    :global(:root):has(main) {
      color-scheme: light;
      --night: #fff;
      --ink: #000;
      --dim: #555;
      --line: #bbb;
    }

    main {
      display: block;
      max-width: none;
    }

    main :global(.on-screen) {
      display: none;
    }
  }
</style>
