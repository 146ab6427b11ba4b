<!-- @component The profiles and abilities that live in the army's own file. -->
<script lang="ts">
  import type { AbilityDoc } from '../api/types';
  import AbilityEditor from '../lore/AbilityEditor.svelte';
  import { entryIn, withLore, type LoreDoc } from '../lore/scope';
  import { struckOut, withoutEntry } from '../lore/uses';
  import { t } from '../lore/words';
  import ProfileEditor from '../profiles/ProfileEditor.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import type { Appraising } from '../shelf/appraising.svelte';
  import type { ArmyDoc, ProfileDoc } from '../shelf/docs';
  import { wordsOf } from '../shelf/names';
  import type { Editor } from './editor.svelte';

  let { army, editor, appraising }: { army: ArmyDoc; editor: Editor; appraising: Appraising } =
    $props();

  let editing = $state.raw<{ key?: string; profile?: ProfileDoc } | null>(null);
  let ability = $state.raw<{ key: string; ability: AbilityDoc } | null>(null);

  const scope = $derived({ rules: activeEdition.rules, own: army });
  const own = $derived(Object.entries(army.profiles ?? {}));
  const taken = $derived([...own, ...(appraising.answer?.profiles ?? [])].map(([key]) => key));

  function save(key: string, profile: ProfileDoc, made: LoreDoc): void {
    editor.change((it) =>
      Object.assign(it, withLore(it, made), { profiles: { ...it.profiles, [key]: profile } }),
    );
  }

  function remove(key: string): void {
    editor.change((it) => (it.profiles = Object.fromEntries(own.filter(([kept]) => kept !== key))));
  }

  /** Where the ruleset has an ability of that key, whoever had this one gets that. */
  function removeAbility(key: string): void {
    const shared = JSON.parse(activeEdition.rules ?? '{}') as LoreDoc;
    const strike = entryIn(shared.abilities, key) ? withoutEntry : struckOut;
    editor.change((it) => Object.assign(it, strike(it, 'abilities', key)));
  }
</script>

<div class="row small" role="group" aria-label={t('muster-own')}>
  <button onclick={() => (editing = {})}>{t('muster-own-new')}</button>
  {#each own as [key, profile] (key)}
    {const name = $derived(wordsOf(profile.name) || key)}
    <span class="chip">
      <button
        aria-label={t('muster-own-edit', { name })}
        onclick={() => (editing = { key, profile })}
      >
        ✎ {name}
      </button>
      <button aria-label={t('muster-own-remove', { name })} onclick={() => remove(key)}>✕</button>
    </span>
  {/each}
  {#each Object.entries(army.abilities ?? {}) as [key, entry] (key)}
    {const name = $derived(wordsOf(entry.name) || key)}
    <span class="chip ability">
      <button
        aria-label={t('ability-own-edit', { name })}
        onclick={() => (ability = { key, ability: entry })}
      >
        ✎ {name}
      </button>
      <button aria-label={t('ability-own-remove', { name })} onclick={() => removeAbility(key)}>
        ✕
      </button>
    </span>
  {/each}
</div>
{#if editing}
  <ProfileEditor {...editing} {taken} {scope} onsave={save} onclose={() => (editing = null)} />
{:else if ability}
  <AbilityEditor
    {...ability}
    {scope}
    onsave={(_, made) => editor.change((it) => Object.assign(it, withLore(it, made)))}
    onclose={() => (ability = null)}
  />
{/if}

<style>
  .chip {
    display: flex;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  .ability {
    color: var(--gold);
  }

  .chip button {
    overflow-wrap: anywhere;
  }

  .chip button:not(:hover) {
    background: none;
  }
</style>
