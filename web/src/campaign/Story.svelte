<!-- @component A few lines of a campaign's story. -->
<script lang="ts">
  import type { Text } from '../i18n/types';
  import { say } from '../i18n/language.svelte';

  let { text }: { text: Text | undefined } = $props();
</script>

{#if say(text)}<p>{say(text)}</p>{/if}

<style>
  p {
    font-family: Georgia, 'Times New Roman', serif;
    font-size: 1.1rem;
    line-height: 1.45;
    white-space: pre-line;
  }
</style>
