<!-- @component The abilities that something has. One is picked, made or changed without leaving the form. -->
<script lang="ts">
  import type { AbilityDoc, Glossary, Purpose } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import { sameKey } from '../shelf/keys';
  import { byName } from '../shelf/names';
  import Dialog from '../ui/Dialog.svelte';
  import LoreWords from '../ui/LoreWords.svelte';
  import AbilityEditor from './AbilityEditor.svelte';
  import Removable from './Removable.svelte';
  import { entryIn, type LoreDoc, type Scope } from './scope';
  import { t } from './words';

  interface Props {
    scope: Scope;
    glossary: Glossary;
    purpose: Purpose;
    chosen: string[];
    /** Whether there is room for only one. */
    single?: boolean;
    /** A key that is not offered. */
    except?: string | undefined;
    onchange: (chosen: string[], made: LoreDoc) => void;
  }

  let { scope, glossary, purpose, chosen, single = false, except, onchange }: Props = $props();

  let picking = $state(false);
  let opened = $state.raw<{ key?: string; ability?: AbilityDoc } | null>(null);

  const isAmong = (keys: string[], key: string): boolean => keys.some((it) => sameKey(it, key));
  const offered = $derived(
    glossary.abilities.filter(
      (it) => it.suits.includes(purpose) && !isAmong([...chosen, except ?? ''], it.described.key),
    ),
  );

  function take(key: string, made: LoreDoc = {}): void {
    picking = false;
    onchange(isAmong(chosen, key) ? chosen : [...chosen, key], made);
  }
</script>

{#each new Set(chosen) as key (key)}
  {const entry = $derived(glossary.abilities.find((it) => sameKey(it.described.key, key)))}
  {const name = $derived(say(entry?.described.name) || key)}
  {const own = $derived(entryIn(scope.own.abilities, key))}
  <Removable
    {name}
    onremove={() =>
      onchange(
        chosen.filter((it) => it !== key),
        {},
      )}
  >
    <div class="chosen small">
      <p class="grow">
        {#if entry}<LoreWords entry={entry.described} />{:else}{key}{/if}
      </p>
      {#if own}
        <button
          type="button"
          aria-label="{t('ruleset-edit')}: {name}"
          onclick={() => (opened = { key: own[0], ability: own[1] })}
        >
          ✎
        </button>
      {/if}
    </div>
  </Removable>
{/each}
{#if !single || chosen.length === 0}
  <button type="button" class="add small" onclick={() => (picking = true)}>
    <span aria-hidden="true">+</span>
    {t(single ? 'ability-choose' : 'ability-add')}
  </button>
{/if}
{#if picking}
  <Dialog title={t('ability-choose')} onclose={() => (picking = false)}>
    <button type="button" class="primary" onclick={() => ([picking, opened] = [false, {}])}>
      {t('ability-new')}
    </button>
    {#each byName(offered, (it) => it.described.name) as { described } (described.key)}
      <button type="button" class="offer small" onclick={() => take(described.key)}>
        <LoreWords entry={described} stacked />
      </button>
    {/each}
  </Dialog>
{/if}
{#if opened}
  <AbilityEditor {...opened} {scope} {purpose} onsave={take} onclose={() => (opened = null)} />
{/if}

<style>
  .chosen {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .offer {
    justify-content: start;
    padding: 0.5rem 0.7rem;
    font-weight: 400;
    text-align: left;
  }
</style>
