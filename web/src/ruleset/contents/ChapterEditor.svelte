<!-- @component A dialog that edits a chapter in either language, and shows it as the rulebook will. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lang, OwnChapter, OwnPages, Text } from '../../api/types';
  import { getAlbum } from '../../art/album';
  import { language, LANGUAGES } from '../../i18n/language.svelte';
  import Markup from '../../rulebook/Markup.svelte';
  import { Asking } from '../../shelf/asking.svelte';
  import { t } from '../../shelf/edition-words';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';

  interface Props {
    chapter: OwnChapter;
    onsave: (id: string, text: Text) => void;
    onclose: () => void;
  }

  let { chapter, onsave, onclose }: Props = $props();

  const { id, text: written } = untrack(() => chapter);
  const album = getAlbum();
  // One text for both languages is edited as one, and goes on standing in for the other.
  const first =
    written.en === written.ru ? { en: '', ru: '', [language.code]: written.en } : written;
  let text = $state.raw<Text>(first);
  let lang = $state<Lang>(
    LANGUAGES.find((it) => first[it] && !first[language.code]) ?? language.code,
  );

  const asking = new Asking<OwnPages>('edition/pages', () => {
    const typed = (text.en + text.ru).toLowerCase();
    const named = Object.entries(album.pictures()).filter(([name]) => typed.includes(name));
    return {
      name: { en: '', ru: '' },
      pictures: Object.fromEntries(named),
      chapters: [{ id, text }],
    };
  });
  const page = $derived(asking.answer?.chapters[0]);

  function save(): void {
    onsave(id, text);
    onclose();
  }
</script>

<Dialog title={t('edition-chapter')} unsaved={text !== first} {onclose}>
  <div class="row" role="group" aria-label={t('edition-language')}>
    {#each LANGUAGES as it (it)}
      <button class="grow" aria-pressed={lang === it} onclick={() => (lang = it)}>
        {t(`edition-in-${it}`)}
      </button>
    {/each}
  </div>
  <textarea
    rows="10"
    {lang}
    aria-label={t(`edition-in-${lang}`)}
    placeholder={t('edition-chapter-sample')}
    bind:value={() => text[lang], (typed) => (text = { ...text, [lang]: typed })}></textarea>
  <p class="dim small">{t('edition-chapter-help')}</p>
  <Problems problems={asking.problems} />
  <button class="primary" disabled={!(text.en + text.ru).trim()} onclick={save}>
    {t('edition-chapter-save')}
  </button>
  {#if page}
    <article class="callout stack">
      <h2>{page.title[lang]}</h2>
      <Markup pieces={page[lang]} />
    </article>
  {/if}
</Dialog>

<style>
  textarea {
    padding: 0.4em;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--bar);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1em);
    resize: vertical;
  }

  h2 {
    font-size: 1.4rem;
  }
</style>
