<!-- @component What an edition holds, at a glance. -->
<script lang="ts">
  import type { Edition } from '../shelf/edition';
  import { t } from '../shelf/edition-words';
  import { labelOf } from '../shelf/names';

  let { edition }: { edition: Edition } = $props();

  const { pictures, chapters } = $derived(edition.contents);
</script>

{#each ['army', 'scenario'] as const as kind (kind)}
  {const names = $derived(edition.files(kind).map(({ doc }) => labelOf(doc)))}
  {#if names.length > 0}<p><b>{t(`edition-${kind}`)}:</b> {names.join(', ')}</p>{/if}
{/each}
{#if chapters.length > 0}<p><b>{t('edition-chapters')}:</b> {chapters.length}</p>{/if}
<div class="row">
  {#each Object.entries(pictures) as [name, src] (name)}<img {src} alt={name} />{/each}
</div>

<style>
  img {
    width: 3.5rem;
    height: 3.5rem;
    border-radius: 8px;
    object-fit: cover;
  }
</style>
