<!-- @component One number or switch, with its rule, its default if it was changed, and its fault. -->
<script lang="ts">
  import type { Problem, Setting } from '../api/types';
  import { decimal, relabelled, say, t } from '../i18n/language.svelte';
  import RuleBadge from '../rules/RuleBadge.svelte';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    setting: Setting;
    value: number | boolean | undefined;
    faults: Problem[];
    onchange: (value: number | boolean | undefined) => void;
  }

  let { setting, value, faults, onchange }: Props = $props();

  const id = $props.id();
  const { label, rule, usual, whole } = $derived(setting);
  const shown = $derived(relabelled(say(label)));
  const changed = $derived(value !== undefined && value !== usual);

  function set(typed: number | boolean | undefined): void {
    onchange(typed === usual ? undefined : typed);
  }

  function reset(): void {
    set(usual);
    document.getElementById(id)?.focus();
  }
</script>

<div class={['setting', { changed }]}>
  <p>
    <label for={id}>{shown.label}</label>
    {#if rule}<RuleBadge {rule} />{/if}
  </p>
  {#if typeof usual === 'boolean'}
    <input {id} type="checkbox" bind:checked={() => Boolean(value ?? usual), set} />
  {:else}
    <NumberField
      {id}
      {usual}
      label={say(label)}
      value={Number(value ?? usual)}
      step={whole ? 1 : 'any'}
      fault={faults.length > 0 ? `${id}-note` : undefined}
      onchange={set}
    />
  {/if}
  {#if changed}
    <div class="note small" id="{id}-note">
      <span class="dim">
        {#if typeof usual === 'number'}
          {t('ruleset-usual', { value: decimal(usual * shown.scale, 3) })}
        {:else}
          {t(usual ? 'ruleset-usually-on' : 'ruleset-usually-off')}
        {/if}
      </span>
      <button aria-label="{t('ruleset-reset')}: {shown.label}" onclick={reset}>
        {t('ruleset-reset')}
      </button>
      {#each faults as fault, index (index)}<p class="bad">{say(fault.message)}</p>{/each}
    </div>
  {/if}
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem;
    align-items: center;
    gap: 0 0.6rem;
    margin: 0 -1rem;
    padding: 0.3rem 1rem;
  }

  .changed {
    background: #f7c53b14;
    box-shadow: inset 3px 0 var(--gold);
  }

  .changed :global(input[aria-invalid='false']) {
    border-color: var(--gold);
  }

  input[type='checkbox'] {
    justify-self: end;
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }

  .note {
    grid-column: 1 / -1;
  }

  .note button {
    min-height: 1.6rem;
    padding: 0 0.4em;
    background: none;
    color: var(--gold);
  }
</style>
