<!-- @component The numbers and switches to change, with their new values. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { nameOfKnob, nextOf, type Knob } from '../knobs';
  import type { Change } from '../question';
  import { shown } from '../subject';
  import Fields from './Fields.svelte';
  import KnobPicker from './KnobPicker.svelte';
  import Pick from './Pick.svelte';

  let { knobs, changes = $bindable() }: { knobs: Knob[]; changes: Change[] } = $props();

  const changeOf = (knob: Knob): Change => ({ key: knob.key, value: nextOf(knob) });

  /** Two rows cannot give one number two values. */
  function freeFor(own?: Change): Knob[] {
    return knobs.filter(({ key }) => key === own?.key || !changes.some((it) => it.key === key));
  }

  const [spare] = $derived(freeFor());

  // Under other rules, a value on offer may be the one that they have already.
  $effect(() => {
    for (const knob of knobs) {
      untrack(() => {
        const idle = changes.find(({ key, value }) => key === knob.key && value === knob.value);
        if (idle) idle.value = nextOf(knob);
      });
    }
  });
</script>

{#each changes as change, index (index)}
  {const knob = $derived(knobs.find(({ key }) => key === change.key))}
  {const label = $derived(t('lab-new-value', { value: knob ? shown(knob.value) : '?' }))}
  <Fields>
    <KnobPicker
      knobs={freeFor(change)}
      key={change.key}
      onpick={(it) => (changes[index] = changeOf(it))}
    />
    <div class="value">
      {#if typeof change.value === 'boolean'}
        <Pick
          {label}
          choices={[true, false].map((it) => ({ id: `${it}`, name: shown(it) }))}
          bind:id={() => `${change.value}`, (to) => (change.value = to === 'true')}
        />
      {:else}
        <NumberField
          required
          {label}
          step={knob?.whole ? 1 : 'any'}
          value={change.value}
          onchange={(to) => (change.value = to)}
        />
      {/if}
      {#if changes.length > 1}
        <button
          type="button"
          data-once
          aria-label={t('lab-drop-change', { name: knob ? nameOfKnob(knob) : change.key })}
          onclick={() => changes.splice(index, 1)}
        >
          ✕
        </button>
      {/if}
    </div>
  </Fields>
{/each}
{#if spare}
  <div>
    <button type="button" class="small" onclick={() => changes.push(changeOf(spare))}>
      {t('lab-add-change')}
    </button>
  </div>
{/if}

<style>
  .value {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.4rem;
  }

  .value > :global(label) {
    flex: 1;
  }
</style>
