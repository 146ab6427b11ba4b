<!-- @component What an ability gives. -->
<script lang="ts">
  import type { GivesDoc, Knob } from '../api/types';
  import { relabelled, say } from '../i18n/language.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import AddMenu from './AddMenu.svelte';
  import Removable from './Removable.svelte';
  import { t } from './words';

  interface Props {
    gives: GivesDoc;
    /** Every effect, and whether it fits. */
    effects: [Knob, boolean][];
    onchange: (gives: GivesDoc) => void;
  }

  let { gives, effects, onchange }: Props = $props();

  const id = $props.id();
  const values = $derived(gives as Record<string, number | boolean | undefined>);
  const isGiven = (key: string): boolean => (values[key] ?? false) !== false;
  const given = $derived(
    Object.keys(gives).flatMap(
      (key) => effects.find(([it]) => it.key === key && isGiven(key))?.[0] ?? [],
    ),
  );
  const offered = $derived(effects.filter(([{ key }, fits]) => fits && !isGiven(key)));

  const set = (key: string, value: unknown): void => onchange({ ...gives, [key]: value });

  function add(key: string): void {
    set(key, typeof effects.find(([it]) => it.key === key)?.[0].usual === 'boolean' || 1);
  }
</script>

{#each given as { key, label, whole } (key)}
  {const [name, value] = $derived([say(label), values[key]] as const)}
  <Removable {name} onremove={() => set(key, undefined)}>
    {#if typeof value === 'number'}
      {#snippet step(by: number, message: string, sign: string)}
        <!-- Zero would be no effect, so it is stepped over. -->
        <button
          type="button"
          aria-label={t(message, { name })}
          onclick={() => set(key, Math.round((value + by) * 1e4) / 1e4 || by)}
        >
          {sign}
        </button>
      {/snippet}
      <div class="amount">
        <label class="small" for="{id}-{key}">{whole ? name : relabelled(name).label}</label>
        {@render step(-1, 'lore-less', '−')}
        <NumberField
          id="{id}-{key}"
          label={name}
          {value}
          required
          step={whole ? 1 : 'any'}
          onchange={(it) => set(key, it)}
        />
        {@render step(1, 'lore-more', '+')}
      </div>
    {:else}
      <p class="small">{name}</p>
    {/if}
  </Removable>
{/each}
<AddMenu
  label={t('ability-add-effect')}
  options={offered.map(([{ key, label }]) => [key, say(label)])}
  note={effects.every(([, fits]) => fits) ? '' : t('ability-fewer-effects')}
  onpick={add}
/>

<style>
  .amount {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.4rem 2.8rem 2.4rem;
    align-items: center;
    gap: 0.2rem;
  }

  .amount :global(input) {
    text-align: center;
  }
</style>
