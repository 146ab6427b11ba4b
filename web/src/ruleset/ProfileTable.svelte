<!-- @component A ruleset's profiles, to add to, edit, duplicate and delete. -->
<script lang="ts">
  import type { ListedProfile } from '../api/types';
  import { t } from '../i18n/language.svelte';
  import { withLore, type LoreDoc } from '../lore/scope';
  import ProfileEditor from '../profiles/ProfileEditor.svelte';
  import type { ProfileDoc, ProfileDocs } from '../shelf/docs';
  import { wordsOf } from '../shelf/names';
  import type { Editing } from './editing.svelte';
  import ProfileRow from './ProfileRow.svelte';
  import RowButton from './RowButton.svelte';
  import SheetButtons from './SheetButtons.svelte';

  interface Props {
    editing: Editing;
    listed: ListedProfile[];
    /** What a ruleset has until it lists its own. */
    builtIn: ProfileDocs;
  }

  let { editing, listed, builtIn }: Props = $props();

  const COLUMNS = ['speed', 'reach', 'melee', 'shot', 'defence', 'wounds', 'cost'];

  const profiles = $derived(editing.doc.profiles ?? builtIn);
  const byKey = $derived(new Map(listed.map((it) => [it.key, it])));
  let opened = $state.raw<{ key?: string; profile?: ProfileDoc } | null>(null);

  function save(key: string, profile: ProfileDoc, made: LoreDoc): void {
    // A new one goes first: under the button that made him, and at hand in the army builder.
    const all = Object.hasOwn(profiles, key)
      ? { ...profiles, [key]: profile }
      : { [key]: profile, ...profiles };
    editing.change({ ...withLore(editing.doc, made), profiles: all });
  }

  function duplicate(key: string, name: string): void {
    // His look may have come from his key.
    const look = byKey.get(key)?.view.look;
    const copy = { ...profiles[key], name: t('ruleset-copy', { name }) };
    opened = { profile: look ? { ...copy, look } : copy };
  }

  function remove(key: string, name: string): void {
    const rest = Object.fromEntries(Object.entries(profiles).filter(([it]) => it !== key));
    editing.change({ ...editing.doc, profiles: rest }, () => t('ruleset-deleted', { name }));
  }
</script>

<section class="card stack">
  <div class="row">
    <h2 class="grow" id="profiles">{t('ruleset-profiles')}</h2>
    <button onclick={() => (opened = {})}>{t('figure-new')}</button>
    <SheetButtons {editing} />
  </div>
  <div class="scroller">
    <table aria-labelledby="profiles">
      <thead class="dim small">
        <tr>
          <th scope="col"><span class="unseen">{t('figure-name')}</span></th>
          {#each COLUMNS as column (column)}<th scope="col">{t(`ruleset-${column}`)}</th>{/each}
          <th scope="col"><span class="unseen">{t('ruleset-actions')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(profiles) as [key, profile] (key)}
          {const name = $derived(wordsOf(profile.name) || key)}
          <ProfileRow {name} listed={byKey.get(key)}>
            <RowButton does="edit" {name} onclick={() => (opened = { key, profile })} />
            <RowButton does="duplicate" {name} onclick={() => duplicate(key, name)} />
            <RowButton does="delete" {name} onclick={() => remove(key, name)} />
          </ProfileRow>
        {/each}
      </tbody>
    </table>
  </div>
</section>
{#if opened}
  <ProfileEditor
    key={opened.key}
    profile={opened.profile}
    taken={Object.keys(profiles)}
    scope={{ rules: JSON.stringify(editing.doc), own: editing.doc }}
    onsave={save}
    onclose={() => (opened = null)}
  />
{/if}

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    padding: 0.2rem 0.4rem;
    font-weight: 400;
  }

  @media (max-width: 700px) {
    thead {
      display: none;
    }
  }
</style>
