<!-- @component The positions and scenarios on the shelf, new ones, and files in and out. -->
<script lang="ts">
  import { post } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import type { Problem, Submission } from '../../api/types';
  import { language, t } from '../../i18n/language.svelte';
  import { activeEdition } from '../../shelf/active-edition.svelte';
  import type { ScenarioDoc } from '../../shelf/docs';
  import FileButtons from '../../shelf/FileButtons.svelte';
  import { fetchOffered } from '../../shelf/files';
  import { download } from '../../storage/download';
  import { labelOf, nameOf } from '../../shelf/names';
  import { shelfOf, type Item } from '../../shelf/shelf.svelte';
  import Safekeeping from '../../shelf/Safekeeping.svelte';
  import Unread from '../../shelf/Unread.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { Sheet } from '../sheet.svelte';
  import { KINDS, newSheet } from '../sheets';

  let { onopen, onclose }: { onopen: (sheet: Sheet) => void; onclose: () => void } = $props();

  const freeTable = getFreeTable();
  const { sheet } = freeTable;
  let kind = $state(sheet.kind);
  let [ground, doomed] = $state(['', '']);
  let builtIn = $state.raw<Item<ScenarioDoc>[]>([]);
  let problems = $state.raw<Problem[]>([]);

  const shelf = $derived(shelfOf(kind));
  const scenarios = $derived([...builtIn, ...shelfOf('scenario').items]);
  const terrain = $derived(
    ground === 'this' ? sheet.doc : scenarios.find((it) => it.id === ground)?.doc,
  );
  const fail = (error: unknown): void => void (problems = problemsOf(error));

  $effect(() => {
    fetchOffered('scenario').then((items) => ([builtIn, problems] = [items, []]), fail);
  });

  function open(next: Sheet): void {
    next.keep();
    onopen(next);
  }

  function remove(id: string): void {
    shelf.remove(id);
    if (id === sheet.id) onopen(newSheet(kind));
  }

  function savePicture(): void {
    const asked: Submission = { doc: sheet.doc, rules: activeEdition.rules, lang: language.code };
    const name = `${nameOf(sheet.doc) || 'position'}.svg`;
    post<string>('referee/svg', asked).then((svg) => download(name, svg), fail);
  }
</script>

<Dialog title={t('referee-files')} {onclose}>
  <div class="row">
    {#each KINDS as it (it)}
      <button class="grow" aria-pressed={kind === it} onclick={() => (kind = it)}>
        {t(`referee-kind-${it}`)}
      </button>
    {/each}
  </div>
  <div class="row files">
    <FileButtons
      {kind}
      doc={kind === sheet.kind ? sheet.doc : null}
      onopen={(doc, file) =>
        open(new Sheet(kind, { ...doc, name: doc.name || file.replace(/\.\w+$/, '') }))}
    />
    {#if kind === 'position' && !freeTable.isScenario}
      <button disabled={!freeTable.findings} onclick={savePicture}>{t('referee-save-svg')}</button>
    {/if}
  </div>
  <Unread />
  <Problems {problems} />
  <div class="row new">
    <label class="grow">
      <span class="dim small">{t('referee-ground')}</span>
      <select bind:value={ground}>
        <option value="">{t('referee-ground-bare')}</option>
        <option value="this">{t('referee-ground-this')}</option>
        {#each scenarios as { id, doc } (id)}<option value={id}>{labelOf(doc)}</option>{/each}
      </select>
    </label>
    <button class="primary" onclick={() => open(newSheet(kind, terrain))}>
      {t(`referee-new-${kind}`)}
    </button>
  </div>
  {#if shelf.items.length > 0}
    <h3>{t('referee-shelf')}</h3>
    <Safekeeping />
    <ul class="plain stack">
      {#each shelf.items.toReversed() as { id, doc } (id)}
        {const name = $derived(labelOf(doc))}
        <li>
          <button
            class="grow"
            aria-pressed={id === sheet.id}
            onclick={() => (id === sheet.id ? onclose() : open(new Sheet(kind, doc, id)))}
          >
            {name}
          </button>
          <button
            class={{ bad: doomed === id }}
            aria-label={doomed === id ? undefined : t('referee-delete', { name })}
            onclick={() => (doomed === id ? remove(id) : (doomed = id))}
          >
            {doomed === id ? t('referee-delete-sure') : '✕'}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  .files > :global(button) {
    flex: auto;
  }

  .new {
    align-items: end;
  }

  label {
    width: 8rem;
  }

  select {
    display: block;
    width: 100%;
    min-height: 2.3rem;
  }

  ul {
    gap: 0.3rem;
  }

  li {
    display: flex;
    gap: 0.3rem;
  }

  li .grow {
    justify-content: start;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
