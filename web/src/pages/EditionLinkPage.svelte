<!-- @component An edition that came in a link. Nothing is kept until the person asks. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import { unpack } from '../army/link';
  import { openEdition } from '../edition/file';
  import { keepEdition } from '../edition/keep';
  import Summary from '../edition/Summary.svelte';
  import { RULESET_PATH } from '../paths';
  import { router } from '../router.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import type { EditionDoc } from '../shelf/docs';
  import { Edition } from '../shelf/edition';
  import { t } from '../shelf/edition-words';
  import { labelOf } from '../shelf/names';
  import Problems from '../ui/Problems.svelte';
  import TopBar from '../ui/TopBar.svelte';

  let fragment = $state(location.hash);

  function keep(doc: EditionDoc, isSound: boolean): void {
    const id = keepEdition(doc);
    if (isSound) activeEdition.id = id;
    router.go(isSound ? '/' : `${RULESET_PATH}?rules=${id}`, true);
  }
</script>

<svelte:head><title>{t('edition-shared')} · Brick Conquest</title></svelte:head>
<svelte:window onhashchange={() => (fragment = location.hash)} />

<TopBar />
<main class="stack">
  <h1>{t('edition-shared')}</h1>
  {#await unpack(fragment.slice(1)) then file}
    {#if typeof file === 'string'}
      <p class="bad" role="alert">{t('edition-link-damaged')}</p>
    {:else}
      {#await openEdition(file) then { doc, errors }}
        <Problems problems={errors} />
        {#if doc}
          <section class="card stack">
            <h2>{labelOf(doc)}</h2>
            <Summary edition={new Edition(doc)} />
            <button class="primary" onclick={() => keep(doc, errors.length === 0)}>
              {t(errors.length === 0 ? 'edition-keep-and-play' : 'shelf-anyway')}
            </button>
            <p class="dim small">{t('edition-keep-note')}</p>
          </section>
        {/if}
      {:catch error}
        <Problems problems={problemsOf(error)} />
      {/await}
    {/if}
  {/await}
</main>

<style>
  main {
    max-width: 40rem;
    margin: auto;
    padding: 1.25rem 0.75rem;
  }

  h2 {
    font-size: 1.3rem;
  }
</style>
