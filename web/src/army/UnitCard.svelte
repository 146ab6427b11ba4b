<!-- @component One unit in the builder: its name, its box, its cost and its broken rules. -->
<script lang="ts">
  import { relabelled, say, t } from '../i18n/language.svelte';
  import { profilesIn, type ArmyUnitDoc } from '../shelf/docs';
  import { unlined } from '../shelf/files';
  import { renamed, wordsOf } from '../shelf/names';
  import LoreWords from '../ui/LoreWords.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import Box, { type UnitProps } from './Box.svelte';
  import { RANKS } from './places';

  let { unit, index, editor, drag, appraising }: UnitProps = $props();

  const id = $props.id();
  const appraisal = $derived(appraising.answer?.units[index]);
  const unnamed = $derived(t('muster-unit-number', { number: index + 1 }));
  const members = $derived(profilesIn(unit).flatMap((it) => appraising.profile(it) ?? []));
  const commands = $derived(members.flatMap((it) => it.ability ?? []));
  const abilities = $derived(
    new Map(members.flatMap((it) => it.abilities).map((it) => [it.key, it])),
  );

  function set(field: keyof ArmyUnitDoc, value: unknown): void {
    const changed = { ...unit, [field]: value };
    editor.change((army) => (army.units[index] = changed), `${field} ${index}`);
  }

  function setGap(gap: number | undefined): void {
    set('attached', { ...unit.attached, gap });
  }
</script>

<section
  class={['card stack', appraisal?.errors.length && 'faulty']}
  aria-label={wordsOf(unit.name) || unnamed}
>
  <div class="head">
    <input
      type="text"
      aria-label={t('muster-unit-name')}
      placeholder={unnamed}
      bind:value={() => wordsOf(unit.name), (words) => set('name', renamed(unit.name, words))}
    />
    <b class="cost">{t('points', { count: appraisal?.points ?? 0 })}</b>
  </div>
  <Box {unit} {index} {editor} {drag} {appraising} />
  <Problems problems={unlined(appraisal?.errors)} />
  <div class="small">
    {#each RANKS as rank (rank)}
      {const names = $derived((unit[rank] ?? []).map((key) => appraising.nameOf(key)))}
      {#if names.length > 0}
        <p><span class="dim">{t(`muster-rank-${rank}`)}</span> {names.join(', ')}</p>
      {/if}
      <!-- A file may list more than the tray has places for. -->
      {#if names.length > 2}
        <button onclick={() => editor.dismiss({ unit: index, rank, file: names.length - 1 })}>
          {t('muster-dismiss-extra', { name: names.at(-1) ?? '' })}
        </button>
      {/if}
    {/each}
    {#if unit.attached}
      <div class="row">
        <p class="grow">
          <span class="dim">{t('muster-posted')}</span>
          {appraising.nameOf(unit.attached.profile)}
        </p>
        <label class="dim" for="{id}-gap">{relabelled(t('post-gap')).label}</label>
        <NumberField
          id="{id}-gap"
          label={t('post-gap')}
          value={unit.attached.gap}
          usual={0}
          step={0.5}
          min={0}
          onchange={setGap}
        />
      </div>
    {/if}
    {#each commands as command, number (number)}<p class="ability">{say(command)}</p>{/each}
    {#each abilities as [key, entry] (key)}<p class="ability"><LoreWords {entry} /></p>{/each}
  </div>
  <div class="row small tools">
    {#if !editor.store.isCompany}
      <button onclick={() => editor.change((army) => army.units.splice(index, 0, unit))}>
        {t('muster-unit-copy')}
      </button>
    {/if}
    <button data-once onclick={() => editor.change((army) => army.units.splice(index, 1))}>
      {t('muster-unit-remove')}
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    padding: 0.6rem;
  }

  .faulty {
    box-shadow: inset 0 0 0 1px var(--bad);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .head input {
    flex: 1;
    width: 0;
    font-weight: 800;
  }

  .cost,
  .ability {
    color: var(--gold);
  }

  label + :global(.number) {
    flex: 0 0 4rem;
  }

  .tools {
    justify-content: end;
    margin-top: auto;
  }

  .tools button:not(:hover) {
    background: none;
    color: var(--dim);
  }
</style>
