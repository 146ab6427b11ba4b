<!-- @component Words in the page's language and, if the author likes, in the other. -->
<script lang="ts">
  import { language, t } from '../i18n/language.svelte';
  import type { Name } from './docs';
  import { wordsOf } from './names';

  interface Props {
    label: string;
    name: Name | undefined;
    /** Whether it is a paragraph, which may be left out. A name must be given. */
    long?: boolean;
    /** Whether it is a pattern's name, whose translation must not outlive it. */
    borrowed?: boolean;
    onchange: (name: Name | undefined) => void;
  }

  let { label, name, long = false, borrowed = false, onchange }: Props = $props();

  let typedTranslation = false;

  const other = $derived(language.code === 'en' ? 'ru' : 'en');
  const [own, translated] = $derived([wordsOf(name), typeof name === 'object' ? name[other] : '']);

  function set(words: string, translation: string): void {
    const [en, ru] = other === 'ru' ? [words, translation] : [translation, words];
    onchange(translation ? { en, ru } : words || undefined);
  }

  function rename(words: string): void {
    set(words, borrowed && !typedTranslation ? '' : translated);
  }

  function translate(words: string): void {
    typedTranslation = true;
    set(own, words);
  }
</script>

{#snippet field(words: string, type: (words: string) => void, first: boolean)}
  {const shared = $derived({
    required: first && (!long || !!translated),
    placeholder: first ? '' : own,
    lang: first ? language.code : other,
  })}
  <label class="field">
    <span class="dim small">{first ? label : t('figure-translation')}</span>
    {#if long}
      <textarea rows="2" {...shared} bind:value={() => words, type}></textarea>
    {:else}
      <input type="text" {...shared} bind:value={() => words, type} />
    {/if}
  </label>
{/snippet}

<div class={{ long }}>
  {@render field(own, rename, true)}
  {#if !long || name}{@render field(translated, translate, false)}{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.5rem;
  }

  .long {
    grid-template-columns: 1fr;
  }

  input {
    min-height: 2.4rem;
  }

  textarea {
    padding: 0.3em 0.4em;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--bar);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1em);
    resize: vertical;
  }
</style>
