<!-- @component The abilities and kinds of terrain in use. -->
<script lang="ts">
  import type { LoreList } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { byName } from '../shelf/names';
  import LoreWords from '../ui/LoreWords.svelte';

  let { lists }: { lists: LoreList[] } = $props();
</script>

{#each lists as { title, entries } (title.en)}
  <h3>{say(title)}</h3>
  <ul class="plain">
    {#each byName(entries, (it) => it.name) as entry (entry.key)}<li>
        <LoreWords {entry} />
      </li>{/each}
  </ul>
{/each}

<style>
  h3 {
    font-size: 1.15em;
    break-after: avoid;
  }

  li {
    padding: 0.35em 0;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
