<!-- @component The number to vary, and its range. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { rangeAbout, type Knob } from '../knobs';
  import type { Question } from '../question';
  import Amount from './Amount.svelte';
  import Fields from './Fields.svelte';
  import KnobPicker from './KnobPicker.svelte';

  let { knobs, sweep = $bindable() }: { knobs: Knob[]; sweep: Question['sweep'] } = $props();

  const numbers = $derived(knobs.filter(({ value }) => typeof value === 'number'));
  const whole = $derived(knobs.find(({ key }) => key === sweep.key)?.whole ?? false);
</script>

<Fields>
  <KnobPicker
    knobs={numbers}
    key={sweep.key}
    onpick={({ key, value }) => (sweep = { key, ...rangeAbout(Number(value)) })}
  />
  <div class="range">
    <Amount label={t('lab-from')} {whole} bind:value={sweep.from} />
    <Amount label={t('lab-to')} {whole} bind:value={sweep.to} />
    <Amount label={t('lab-step')} {whole} bind:value={sweep.step} />
  </div>
</Fields>

<style>
  .range {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
</style>
