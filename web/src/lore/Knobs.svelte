<!-- @component The numbers and switches of a table, as the game lists them. -->
<script lang="ts" generics="T extends object">
  import type { Knob } from '../api/types';
  import { say } from '../i18n/language.svelte';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    knobs: Knob[];
    table: T;
    /** The keys that may not be left out. */
    required?: string[];
    onchange: (table: T) => void;
  }

  let { knobs, table, required = [], onchange }: Props = $props();

  const values = $derived(table as Record<string, unknown>);
  const set = (key: string, value: unknown): void => onchange({ ...table, [key]: value });
</script>

<div>
  {#each knobs as { key, label, whole, usual } (key)}
    {#if typeof usual === 'boolean'}
      <label>
        <input
          type="checkbox"
          checked={values[key] === true}
          onchange={(event) => set(key, event.currentTarget.checked || undefined)}
        />
        {say(label)}
      </label>
    {:else}
      <NumberField
        label={say(label)}
        value={values[key] as number | undefined}
        {usual}
        required={required.includes(key)}
        step={whole ? 1 : 'any'}
        onchange={(value) => set(key, value)}
      />
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 30%), 1fr));
    gap: 0.4rem 0.5rem;
  }

  label {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.9rem;
  }
</style>
