<!-- @component The chapters that an author adds to the rulebook. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import type { OwnChapter, Text } from '../../api/types';
  import { say } from '../../i18n/language.svelte';
  import { t } from '../../shelf/edition-words';
  import type { Editing } from '../editing.svelte';
  import ChapterEditor from './ChapterEditor.svelte';
  import Entry from './Entry.svelte';

  let { editing }: { editing: Editing } = $props();

  const { chapters } = $derived(editing.edition.contents);
  let opened = $state.raw<OwnChapter | null>(null);

  function titleOf({ id, text }: OwnChapter): string {
    const [first] = (say(text) || text.en || text.ru).trim().split('\n', 1);
    return first?.replace(/^#+/, '').trim().slice(0, 80) || id;
  }

  /** In a zip they come in the order of their names, so a new one's follows the last. */
  function begin(): void {
    const last = chapters.at(-1)?.id ?? 'chapter-0';
    const id = /\d/.test(last) ? last.replace(/\d+/, (it) => `${+it + 1}`) : `${last}-2`;
    opened = { id, text: { en: '', ru: '' } };
  }

  function save(id: string, text: Text): void {
    const all = chapters.some((it) => it.id === id) ? chapters : [...chapters, { id, text }];
    editing.changeContents({ chapters: all.map((it) => (it.id === id ? { id, text } : it)) });
  }

  function remove(chapter: OwnChapter): void {
    const [rest, name] = [chapters.filter((it) => it !== chapter), titleOf(chapter)];
    editing.changeContents({ chapters: rest }, () => t('ruleset-deleted', { name }));
  }
</script>

<section class="card stack" aria-label={t('edition-chapters')}>
  <div class="row">
    <h2 class="grow" id="edition-chapters">{t('edition-chapters')}</h2>
    <button onclick={begin}>{t('edition-new-chapter')}</button>
  </div>
  {#each chapters as chapter (chapter)}
    <Entry
      name={titleOf(chapter)}
      onedit={() => (opened = chapter)}
      onremove={() => remove(chapter)}
    />
  {/each}
  <p class="dim small">
    {t('edition-chapters-note')}
    <a href={addressOf(`/rules?ruleset=${editing.id}${chapters.length > 0 ? '#own-1' : ''}`)}>
      {t('edition-read')}
    </a>
  </p>
</section>
{#if opened}<ChapterEditor chapter={opened} onsave={save} onclose={() => (opened = null)} />{/if}
