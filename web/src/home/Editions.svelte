<!-- @component The first page's way into an edition, which it puts in use. -->
<script lang="ts">
  import Opener from '../edition/Opener.svelte';
  import { t } from '../i18n/language.svelte';
  import { RULESET_PATH } from '../paths';
  import { router } from '../router.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import { editions } from '../shelf/edition';

  /** `onused` lets the page show what has changed. */
  let { onused }: { onused: () => void } = $props();

  function use(id: string, faulty: boolean): void {
    if (faulty) return router.go(`${RULESET_PATH}?rules=${id}`);
    activeEdition.id = id;
    onused();
  }
</script>

<div><Opener onopen={use} /></div>
{#if editions.unsaved}<p class="bad small" role="alert">{t('shelf-unsaved')}</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
