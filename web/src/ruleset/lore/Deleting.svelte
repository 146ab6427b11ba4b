<!-- @component Says who uses an entry before it is deleted. -->
<script lang="ts">
  import type { Uses } from '../../lore/uses';
  import { t } from '../../lore/words';
  import { wordsOf } from '../../shelf/names';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    name: string;
    uses: Uses;
    /** The names of the other files that use it. */
    files: string[];
    /** `onclose` follows. */
    ondelete: () => void;
    onclose: () => void;
  }

  let { name, uses, files, ondelete, onclose }: Props = $props();

  const listed = (names: Uses['having']) => ({ names: names.map(wordsOf).join(', ') });

  function confirm(): void {
    ondelete();
    onclose();
  }
</script>

<Dialog title={t('lore-delete-title', { name })} {onclose}>
  {#if uses.needing.length > 0}
    <p>{t('lore-needed-by', listed(uses.needing))}</p>
  {:else}
    {#if uses.having.length > 0}<p>{t('lore-lost-by', listed(uses.having))}</p>{/if}
    {#if files.length > 0}<p>{t('lore-in-files', listed(files))}</p>{/if}
    <button class="primary" onclick={confirm}>{t('ruleset-delete')}</button>
  {/if}
</Dialog>
