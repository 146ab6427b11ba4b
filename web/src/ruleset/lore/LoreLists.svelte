<!-- @component A ruleset's abilities, kinds of terrain and tags, to add to, edit, duplicate and delete. -->
<script lang="ts">
  import type { AbilityDoc, Described, Glossary, TerrainDoc } from '../../api/types';
  import { say } from '../../i18n/language.svelte';
  import AbilityEditor from '../../lore/AbilityEditor.svelte';
  import { entryIn, withLore, type LoreDoc, type Table } from '../../lore/scope';
  import Swatch from '../../lore/Swatch.svelte';
  import TagEditor from '../../lore/TagEditor.svelte';
  import TerrainEditor from '../../lore/TerrainEditor.svelte';
  import { struckOut, usesOf, withoutEntry } from '../../lore/uses';
  import { t } from '../../lore/words';
  import type { RulesetDoc } from '../../shelf/docs';
  import { byName, wordsOf } from '../../shelf/names';
  import LoreWords from '../../ui/LoreWords.svelte';
  import type { Editing } from '../editing.svelte';
  import RowButton from '../RowButton.svelte';
  import Deleting from './Deleting.svelte';
  import { filesUsing } from './users';

  type Listed = 'abilities' | 'terrain';
  type Entry = AbilityDoc & TerrainDoc;

  let {
    editing,
    glossary,
    builtIn,
  }: { editing: Editing; glossary: Glossary; builtIn: RulesetDoc } = $props();

  let opened = $state.raw<{ table: Listed; key?: string; entry?: Entry } | null>(null);
  let tag = $state.raw<string | null>(null);
  let doomed = $state.raw<{ table: Table; key: string; name: string } | null>(null);

  const { doc } = $derived(editing);
  const scope = $derived({ rules: JSON.stringify(doc), own: doc });
  const whole = $derived({ ...doc, profiles: doc.profiles ?? builtIn.profiles ?? {} });

  const save = (_: string, made: LoreDoc): void => editing.change(withLore(doc, made));
  const close = (): void => void (opened = tag = doomed = null);

  function remove(table: Table, key: string, name: string): void {
    editing.change(struckOut(doc, table, key), () => t('ruleset-deleted', { name }));
  }

  function askToRemove(table: Table, key: string, name: string): void {
    const { having, needing } = usesOf(whole, table, key);
    if ([...having, ...needing, ...filesUsing(table, key)].length > 0)
      doomed = { table, key, name };
    else remove(table, key, name);
  }

  function reset(table: Table, key: string, name: string): void {
    editing.change(withoutEntry(doc, table, key), () => t('lore-was-reset', { name }));
  }
</script>

{#snippet heading(table: Listed, label: string)}
  <div class="row">
    <h2 class="grow" id="ruleset-{table}">{t(`lore-${table}`)}</h2>
    <button onclick={() => (opened = { table })}>{label}</button>
  </div>
{/snippet}

{#snippet row(table: Listed, described: Described)}
  {const name = $derived(say(described.name))}
  {const [own, usual] = $derived(
    [doc, builtIn].map((it) => entryIn<Entry>(it[table], described.key)),
  )}
  {const [key, entry] = $derived(own ?? usual ?? [described.key, {}])}
  {const users = $derived(usesOf(whole, table, key))}
  {const names = $derived([...users.having, ...users.needing].map(wordsOf).join(', '))}
  <div class="actions">
    <RowButton does="edit" {name} onclick={() => (opened = { table, key, entry })} />
    <RowButton
      does="duplicate"
      {name}
      onclick={() => (opened = { table, entry: { ...entry, name: t('ruleset-copy', { name }) } })}
    />
    {#if !usual}
      <RowButton does="delete" {name} onclick={() => askToRemove(table, key, name)} />
    {:else if own}
      <RowButton does="reset" {name} onclick={() => reset(table, key, name)} />
    {/if}
  </div>
  <div class="words small">
    <LoreWords entry={described} stacked />
    {#if names}<p class="dim clamped">{t('lore-used-by', { names })}</p>{/if}
  </div>
{/snippet}

<div class="lists">
  <section class="card stack">
    {@render heading('abilities', t('ability-new'))}
    <p class="dim small">{t('lore-abilities-help')}</p>
    <ul class="plain" aria-labelledby="ruleset-abilities">
      {#each byName(glossary.abilities, (it) => it.described.name) as { described } (described.key)}
        <li>{@render row('abilities', described)}</li>
      {/each}
    </ul>
  </section>
  <section class="card stack">
    {@render heading('terrain', t('ground-new'))}
    <p class="dim small">{t('lore-terrain-help')}</p>
    <ul class="plain" aria-labelledby="ruleset-terrain">
      {#each byName(glossary.terrain, (it) => it.described.name) as { described, look } (described.key)}
        <li><span class="swatch"><Swatch {look} /></span>{@render row('terrain', described)}</li>
      {/each}
    </ul>
    {#if glossary.tags.length > 0}
      <h2 id="ruleset-tags">{t('lore-tags')}</h2>
      <ul class="plain" aria-labelledby="ruleset-tags">
        {#each glossary.tags as [key, words] (key)}
          {const name = $derived(say(words))}
          <li class="tag">
            <b class="words small grow">{name}</b>
            <div class="actions">
              <RowButton does="edit" {name} onclick={() => (tag = key)} />
              <RowButton does="delete" {name} onclick={() => askToRemove('tags', key, name)} />
            </div>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
</div>
{#if opened?.table === 'abilities'}
  <AbilityEditor key={opened.key} ability={opened.entry} {scope} onsave={save} onclose={close} />
{:else if opened}
  <TerrainEditor key={opened.key} kind={opened.entry} {scope} onsave={save} onclose={close} />
{:else if tag}
  {const [key, name] = $derived(entryIn(doc.tags, tag) ?? [tag, tag])}
  <TagEditor {name} onsave={(it) => save(key, { tags: { [key]: it } })} onclose={close} />
{:else if doomed}
  {const { table, key, name } = $derived(doomed)}
  <Deleting
    {name}
    uses={usesOf(whole, table, key)}
    files={filesUsing(table, key)}
    ondelete={() => remove(table, key, name)}
    onclose={close}
  />
{/if}

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 0.8rem;
  }

  /* A long sentence runs on under the buttons. */
  li {
    display: flow-root;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }

  .tag {
    display: flex;
    align-items: center;
  }

  .words {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .swatch {
    float: left;
    margin-right: 0.5rem;
    font-size: 2.5rem;
  }

  .actions {
    display: flex;
    float: right;
    gap: 0.3rem;
    margin-left: 0.5rem;
  }
</style>
