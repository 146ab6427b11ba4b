<!-- @component An edition's armies or its scenarios. Each is a copy of one of the author's own. -->
<script lang="ts">
  import { addressOf } from '../../address';
  import { ARMIES_PATH, TABLE_PATH } from '../../paths';
  import { router } from '../../router.svelte';
  import { activeEdition } from '../../shelf/active-edition.svelte';
  import type { Doc } from '../../shelf/docs';
  import { FOLDERS, type FileKind } from '../../shelf/edition';
  import { t } from '../../shelf/edition-words';
  import { fileKeyFor } from '../../shelf/keys';
  import { labelOf } from '../../shelf/names';
  import { same } from '../../shelf/revert';
  import { shelfOf, type Shelf } from '../../shelf/shelf.svelte';
  import type { Editing } from '../editing.svelte';
  import Entry from './Entry.svelte';

  let { editing, kind }: { editing: Editing; kind: FileKind } = $props();

  const shelf = $derived(shelfOf(kind) as Shelf<Doc>);
  const [texts, files] = $derived([
    editing.edition.contents[FOLDERS[kind]],
    editing.edition.files(kind),
  ]);
  const twinOf = (doc: Doc) => shelf.items.find((it) => labelOf(it.doc) === labelOf(doc));
  const others = $derived(
    shelf.items.filter((own) => !files.some(({ doc }) => twinOf(doc) === own)),
  );

  function put(id: string, doc: Doc | undefined, undoable?: () => string): void {
    editing.changeContents({ [FOLDERS[kind]]: { ...texts, [id]: JSON.stringify(doc) } }, undoable);
  }

  function add(select: HTMLSelectElement): void {
    const doc = shelf.get(select.value);
    if (doc) put(fileKeyFor(doc.name, Object.keys(texts)), doc);
    select.value = '';
  }

  /** Its editor goes by the edition in use. */
  function edit(doc: Doc): void {
    const id = twinOf(doc)?.id ?? shelf.add(doc);
    activeEdition.id = editing.id;
    router.go(kind === 'army' ? `${ARMIES_PATH}/${id}` : `${TABLE_PATH}?scenario=${id}`);
  }
</script>

<section class="card stack" aria-label={t(`edition-${kind}`)}>
  <h2 id="edition-{kind}">{t(`edition-${kind}`)}</h2>
  {#each Object.keys(texts) as id (id)}
    {const doc = $derived(editing.edition.file(kind, id))}
    {const name = $derived(doc ? labelOf(doc) : id)}
    {const twin = $derived(doc && twinOf(doc)?.doc)}
    <Entry
      {name}
      onedit={doc && (() => edit(doc))}
      onremove={() => put(id, undefined, () => t('ruleset-deleted', { name }))}
    >
      {#if twin && !same(twin, doc)}
        <p class="warning row small">
          <span class="grow">{t('edition-copy-differs')}</span>
          <button onclick={() => put(id, twin, () => t('edition-updated', { name }))}>
            {t('edition-update')}
          </button>
        </p>
      {/if}
    </Entry>
  {/each}
  {#if others.length > 0}
    <select aria-label={t(`edition-add-${kind}`)} onchange={(event) => add(event.currentTarget)}>
      <option value="">{t(`edition-add-${kind}`)}</option>
      {#each others as { id, doc } (id)}<option value={id}>{labelOf(doc)}</option>{/each}
    </select>
  {/if}
  <p class="dim small">
    <a
      href={addressOf(kind === 'army' ? ARMIES_PATH : `${TABLE_PATH}?scenario=`)}
      onclick={() => (activeEdition.id = editing.id)}
    >
      {t(`edition-make-${kind}`)}
    </a>{t('edition-then-add')}
  </p>
</section>
