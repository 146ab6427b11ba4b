<!-- @component The person's own armies, and the built-in ones to copy. -->
<script lang="ts">
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import { t } from '../i18n/language.svelte';
  import { ARMIES_PATH } from '../paths';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { FORMAT } from '../shelf/docs';
  import FileButtons from '../shelf/FileButtons.svelte';
  import { fetchOffered } from '../shelf/files';
  import EditionPicker from '../shelf/EditionPicker.svelte';
  import Safekeeping from '../shelf/Safekeeping.svelte';
  import Unread from '../shelf/Unread.svelte';
  import Problems from '../ui/Problems.svelte';
  import ArmyCard from './ArmyCard.svelte';
  import { armies } from './editor.svelte';
  import { keep } from './keep';

  function begin(): void {
    keep({ format: FORMAT, name: t('muster-new'), units: [{ front: [] }] });
  }
</script>

<main class="stack">
  <h1>{t('muster-armies')}</h1>
  <p class="dim">{t('muster-about')}</p>
  <Unread />
  <div class="row">
    <button class="primary" onclick={begin}>{t('muster-new')}</button>
    <FileButtons kind="army" onopen={(doc) => keep(doc)} />
    <EditionPicker />
  </div>
  {#if armies.items.length > 0}
    <h2>{t('muster-mine')}</h2>
    <Safekeeping />
    <div class="armies">
      {#each armies.items as { id, doc } (id)}
        <ArmyCard army={doc}>
          <a class="button grow" href={addressOf(`${ARMIES_PATH}/${id}`)}>{t('muster-open')}</a>
        </ArmyCard>
      {/each}
    </div>
  {/if}
  <h2>{t(activeEdition.current.armies.length > 0 ? 'edition-files' : 'muster-built-in')}</h2>
  {#await fetchOffered('army') then builtIn}
    <div class="armies">
      {#each builtIn as { id, doc } (id)}
        <ArmyCard army={doc}>
          <button class="grow" onclick={() => keep(doc)}>{t('muster-copy-to-edit')}</button>
          <a class="button" href={addressOf(`${ARMIES_PATH}/${id}/print`)}>{t('muster-print')}</a>
        </ArmyCard>
      {/each}
    </div>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
</main>

<style>
  main {
    max-width: 84rem;
    margin: auto;
    padding: 1.25rem 0.75rem;
  }

  h1 {
    font-size: 2.2rem;
    font-weight: 900;
  }

  h2 {
    margin-top: 0.8rem;
    font-size: 1.25rem;
  }

  .armies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    gap: 0.8rem;
  }
</style>
