<!-- @component Shows the rule whose badge was pressed, with its diagram. -->
<script lang="ts">
  import { problemsOf } from '../api/problem';
  import { say, t } from '../i18n/language.svelte';
  import { lookup } from '../rules/lookup.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Later from '../ui/Later.svelte';
  import Problems from '../ui/Problems.svelte';
  import { linkToRule } from './links';
  import Prose from './Prose.svelte';
  import { fetchRulebook } from './source';

  /** The battle whose numbers the rule should have. */
  let { battle }: { battle?: string } = $props();

  const source = $derived(battle ? { battle } : { ruleset: lookup.ruleset ?? activeEdition.id });
  const close = (): void => void (lookup.rule = null);
</script>

<svelte:window onpopstate={close} />

{#if lookup.rule}
  {#await fetchRulebook(source) then { book, diagrams }}
    {const articles = $derived(book.chapters.flatMap((chapter) => chapter.articles))}
    {const article = $derived(articles.find((it) => it.rule === lookup.rule))}
    {#if article}
      {const diagram = $derived(diagrams.find(({ rules }) => rules.includes(article.rule)))}
      <Dialog title="{article.rule}. {say(article.title)}" onclose={close}>
        <p class="dim small">{t(`kind-${article.kind}-about`)}</p>
        <Prose text={say(article.text)} follow={(rule) => (lookup.rule = rule)} />
        {#if diagram}{#key diagram}<Later part={import('./Diagram.svelte')} {diagram} />{/key}{/if}
        <a href={linkToRule(source, article.rule)} target="_blank">{t('rulebook-open')}</a>
      </Dialog>
    {/if}
  {:catch error}
    <Dialog title={lookup.rule} onclose={close}><Problems problems={problemsOf(error)} /></Dialog>
  {/await}
{/if}
