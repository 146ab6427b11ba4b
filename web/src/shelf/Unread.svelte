<!-- @component Says that the browser holds things that cannot be read, and hands them over. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { troubledLists } from '../storage/list.svelte';
  import { download } from '../storage/download';

  const lists = $derived(troubledLists());
  const count = $derived(lists.flatMap(({ unread }) => unread).length);
  const text = $derived(
    JSON.stringify(Object.fromEntries(lists.map(({ key, unread }) => [key, unread])), null, 1),
  );
  /** Only what has been saved may be erased. */
  let saved = $state('');

  function save(): void {
    download('brick-conquest-unread.json', text);
    saved = text;
  }

  function erase(): void {
    for (const list of lists) list.eraseUnread();
  }
</script>

{#if count > 0}
  <div class="warning row">
    <p class="grow" role="alert">{t('shelf-unread', { count })}</p>
    <button onclick={save}>{t('shelf-unread-save')}</button>
    {#if saved === text}<button onclick={erase}>{t('shelf-unread-erase')}</button>{/if}
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
  }

  p {
    flex-basis: 18rem;
  }
</style>
