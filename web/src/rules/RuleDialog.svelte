<!-- @component Shows the rule whose badge was pressed. -->
<script lang="ts">
  import { fetchRulebook } from '../api/http';
  import { problemsOf } from '../api/problem';
  import { say, t } from '../i18n/language.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import { lookup } from './lookup.svelte';

  /** The battle whose numbers the rule should have. */
  let { battle }: { battle?: string } = $props();

  const close = (): void => void (lookup.rule = null);
</script>

{#if lookup.rule}
  {#await fetchRulebook(battle) then articles}
    {const article = $derived(articles.find((it) => it.rule === lookup.rule))}
    {#if article}
      <Dialog title="{article.rule}. {say(article.title)}" onclose={close}>
        <p class="dim small">{t(`kind-${article.kind}-about`)}</p>
        <p class="text">{say(article.text)}</p>
      </Dialog>
    {/if}
  {:catch error}
    <Dialog title={lookup.rule} onclose={close}><Problems problems={problemsOf(error)} /></Dialog>
  {/await}
{/if}

<style>
  .text {
    white-space: pre-line;
  }
</style>
