<!-- @component A dialog that names a tag. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Name } from '../shelf/docs';
  import NameFields from '../shelf/NameFields.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './words';

  interface Props {
    /** None for a new tag. */
    name?: Name;
    /** `onclose` follows. */
    onsave: (name: Name) => void;
    onclose: () => void;
  }

  let { name, onsave, onclose }: Props = $props();

  let draft = $state.raw(untrack(() => name));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const words = typeof draft === 'object' ? [draft.en, draft.ru] : [draft ?? ''];
    const [en, ru] = words.map((it) => it.trim()).filter(Boolean);
    if (!en) return;
    onsave(ru ? { en, ru } : en);
    onclose();
  }
</script>

<Dialog title={t(name ? 'tag-edit' : 'tag-new')} {onclose}>
  <form class="stack" onsubmit={submit}>
    <p class="dim small">{t('tag-help')}</p>
    <NameFields label={t('figure-name')} name={draft} onchange={(it) => (draft = it)} />
    <button class="primary">{t('tag-save')}</button>
  </form>
</Dialog>
