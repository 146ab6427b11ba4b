<!-- @component An edition's page: its rules and how they differ from the default, and all else that it holds. -->
<script lang="ts">
  import { amendAddress } from '../address';
  import { problemsOf } from '../api/problem';
  import type { Problem, RulesetReview } from '../api/types';
  import { setAlbum } from '../art/album';
  import { t } from '../i18n/language.svelte';
  import Differences from '../rules/Differences.svelte';
  import { lookup } from '../rules/lookup.svelte';
  import Contents from '../ruleset/contents/Contents.svelte';
  import { Editing } from '../ruleset/editing.svelte';
  import LoreLists from '../ruleset/lore/LoreLists.svelte';
  import ProfileTable from '../ruleset/ProfileTable.svelte';
  import RulesetCard from '../ruleset/RulesetCard.svelte';
  import Settings from '../ruleset/Settings.svelte';
  import Shortcuts from '../ruleset/Shortcuts.svelte';
  import { Asking } from '../shelf/asking.svelte';
  import type { RulesetDoc } from '../shelf/docs';
  import { fetchBuiltIn, unlined } from '../shelf/files';
  import Safekeeping from '../shelf/Safekeeping.svelte';
  import Unread from '../shelf/Unread.svelte';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  const editing = new Editing();
  const asking = new Asking<RulesetReview>('ruleset', () => ({
    rules: JSON.stringify(editing.doc),
  }));
  const checking = new Asking<Problem[]>('edition/check', () => {
    const { rules, extras } = editing.edition;
    return { rules: rules ?? JSON.stringify(editing.doc), contents: extras ?? {} };
  });
  setAlbum({
    pictures: () => editing.edition.contents.pictures,
    keep: (name, picture) => editing.keepPicture(name, picture),
  });
  let builtIn = $state.raw<RulesetDoc>();
  let unloaded = $state.raw<Problem[]>([]);
  $effect(() => {
    fetchBuiltIn('ruleset').then(
      ([usual]) => ([builtIn, unloaded] = [usual?.doc, []]),
      (error: unknown) => (unloaded = problemsOf(error)),
    );
  });

  // A reload, or the way back from the lab, comes to the same ruleset.
  $effect(() => amendAddress({ search: `?rules=${editing.id}` }));

  const review = $derived(asking.answer);
  const failures = $derived(asking.problems.length > 0 ? asking.problems : unloaded);
  const problems = $derived(unlined([...failures, ...(review?.errors ?? [])]));
  /** Those of its armies, scenarios and pictures, which keep nobody from playing the rest. */
  const flaws = $derived(
    problems.length > 0 ? [] : [...checking.problems, ...(checking.answer ?? [])],
  );

  $effect(() => {
    lookup.ruleset = editing.id;
    return () => (lookup.ruleset = null);
  });
</script>

<svelte:head><title>{t('ruleset-title')} · Brick Conquest</title></svelte:head>

<TopBar><h1>{t('ruleset-title')}</h1></TopBar>
<main>
  <div class="side stack">
    <Unread />
    <RulesetCard {editing} faulty={problems.length > 0} />
    {#if flaws.length > 0}
      <section class="card stack outcome">
        <h2>{t('ruleset-faults')}</h2>
        <Problems problems={flaws} />
      </section>
    {/if}
    <section class="card stack outcome">
      <h2>{t(problems.length > 0 ? 'ruleset-faults' : 'ruleset-differences')}</h2>
      {#if problems.length > 0}
        <Problems {problems} />
      {:else if review}
        <Differences differences={review.differences} />
      {/if}
      {#if editing.id}<Safekeeping />{/if}
    </section>
  </div>
  {#if review && builtIn}
    <div class="stack">
      <Shortcuts />
      <LoreLists {editing} glossary={review.glossary} {builtIn} />
      <ProfileTable {editing} listed={review.profiles} builtIn={builtIn.profiles ?? {}} />
      <Contents {editing} />
      <Settings {editing} {review} />
    </div>
  {/if}
  <div class="notice" role="status">
    {#if editing.notice}
      <p class="card row">
        {editing.notice.words()}
        <button onclick={editing.notice.undo}>{t('ruleset-undo')}</button>
        <button aria-label={t('close')} onclick={() => (editing.notice = null)}>✕</button>
      </p>
    {/if}
  </div>
</main>

<style>
  h1 {
    font-size: 1rem;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.8rem;
    max-width: 90rem;
    margin: auto;
    padding: 0.8rem 0.8rem 5rem;
  }

  .side {
    gap: 0.8rem;
  }

  .notice {
    position: fixed;
    bottom: 1rem;
    left: 50%;
    width: max-content;
    max-width: calc(100vw - 1.6rem);
    translate: -50%;
  }

  .notice p {
    border: 1px solid var(--gold);
    box-shadow: 0 0.5rem 2rem #000a;
    overflow-wrap: anywhere;
  }

  /* Above the fields, a growing list would push them from under a finger. */
  @media (width < 900px) {
    .side {
      display: contents;
    }

    .outcome {
      order: 1;
    }
  }

  @media (width >= 900px) {
    main {
      grid-template-columns: 23rem minmax(0, 1fr);
    }

    .side {
      position: sticky;
      top: 0.8rem;
      max-height: calc(100vh - 1.6rem);
      overflow-y: auto;
    }
  }
</style>
