<!-- @component The number to vary, and its range. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { rangeAbout, type Knob } from '../knobs';
  import type { Question } from '../question';
  import Fields from './Fields.svelte';
  import KnobPicker from './KnobPicker.svelte';

  let { knobs, sweep = $bindable() }: { knobs: Knob[]; sweep: Question['sweep'] } = $props();

  const numbers = $derived(knobs.filter(({ value }) => typeof value === 'number'));
  const step = $derived(knobs.find(({ key }) => key === sweep.key)?.whole ? 1 : 'any');
</script>

<Fields>
  <KnobPicker
    knobs={numbers}
    key={sweep.key}
    onpick={({ key, value }) => (sweep = { key, ...rangeAbout(Number(value)) })}
  />
  <div class="range">
    {#each ['from', 'to', 'step'] as const as part (part)}
      <NumberField
        required
        label={t(`lab-${part}`)}
        {step}
        value={sweep[part]}
        onchange={(to) => (sweep[part] = to)}
      />
    {/each}
  </div>
</Fields>

<style>
  .range {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
</style>
