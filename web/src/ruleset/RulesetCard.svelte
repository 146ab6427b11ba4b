<!-- @component Which edition is open, its name, and what can be done with it as a whole. -->
<script lang="ts">
  import { addressOf } from '../address';
  import Opener from '../edition/Opener.svelte';
  import { t } from '../i18n/language.svelte';
  import { LAB_PATH } from '../paths';
  import { router } from '../router.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { labelOf, nameOf, renamed } from '../shelf/names';
  import type { Editing } from './editing.svelte';
  import Handing from './Handing.svelte';

  let { editing, faulty }: { editing: Editing; faulty: boolean } = $props();

  function rename(words: string): void {
    const name = renamed(editing.doc.name, words);
    const doc = { ...editing.doc };
    if (name) doc.name = name;
    else delete doc.name;
    editing.change(doc);
  }

  function duplicate(): void {
    const name = nameOf(editing.doc);
    editing.add(name ? { ...editing.whole, name: t('ruleset-copy', { name }) } : editing.whole);
  }
</script>

<section class="card stack">
  <label>
    <span class="dim small">{t('ruleset-which')}</span>
    <select bind:value={editing.id}>
      <option value="">{t('shelf-default-rules')}</option>
      {#each editing.shelf.items as { id, doc } (id)}
        <option value={id}>{labelOf(doc)}</option>
      {/each}
    </select>
  </label>
  {#if editing.id}
    <label>
      <span class="dim small">{t('figure-name')}</span>
      <input type="text" bind:value={() => nameOf(editing.doc), rename} />
    </label>
  {:else}
    <p class="dim small">{t('ruleset-default-note')}</p>
  {/if}
  {#if activeEdition.id === editing.id}
    <p class="small">
      <span class="good" role="status">{t('ruleset-in-use')}</span>
      <a href={addressOf('/')}>{t('new-battle')}</a>
    </p>
  {:else}
    <button class="primary" disabled={faulty} onclick={() => (activeEdition.id = editing.id)}>
      {t('ruleset-use')}
    </button>
  {/if}
  <button disabled={faulty} onclick={() => router.go(`${LAB_PATH}?rules=${editing.id}`)}>
    {t('lab-test')}
  </button>
  <div class="buttons small">
    <Opener onopen={(id) => (editing.id = id)} />
    {#if editing.id}<Handing {editing} />{/if}
    <button onclick={duplicate}>{t('ruleset-duplicate')}</button>
    {#if editing.id}<button onclick={() => editing.remove()}>{t('ruleset-delete')}</button>{/if}
  </div>
  {#if editing.shelf.unsaved}<p class="bad small" role="alert">
      {t('shelf-unsaved')}
    </p>{/if}
</section>

<style>
  label {
    display: grid;
    gap: 0.1rem;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
</style>
