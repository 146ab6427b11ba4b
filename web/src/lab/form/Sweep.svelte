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
    <NumberField
      required
      label={t('lab-from')}
      {step}
      value={sweep.from}
      onchange={(to) => (sweep.from = to)}
    />
    <NumberField
      required
      label={t('lab-to')}
      {step}
      value={sweep.to}
      onchange={(to) => (sweep.to = to)}
    />
    <NumberField
      required
      label={t('lab-step')}
      {step}
      value={sweep.step}
      onchange={(to) => (sweep.step = to)}
    />
  </div>
</Fields>

<style>
  .range {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
</style>
