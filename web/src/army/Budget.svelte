<!-- @component An army's cost and size against the limits of a scenario, which is chosen here. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { labelOf } from '../shelf/names';
  import EditionPicker from '../shelf/EditionPicker.svelte';
  import type { Limits } from './limits.svelte';

  interface Props {
    points: number;
    /** The part of the points that is paid for figures of other peoples. */
    hire: number;
    units: number;
    shooters: number;
    limits: Limits;
  }

  let { points, hire, units, shooters, limits }: Props = $props();

  const gauges = $derived([
    { id: 'points', count: points, most: limits.scenario?.points },
    { id: 'units', count: units, most: limits.scenario?.units },
    { id: 'shooters', count: shooters, most: limits.scenario?.shooters },
  ]);
</script>

<div class="row budget">
  {#each gauges as { id, count, most } (id)}
    <p class={['gauge', most !== undefined && count > most && 'bad']} data-gauge={id}>
      <span class="dim small">{t(`muster-${id}`)}</span>
      <b>{count}</b>
      {#if most !== undefined}
        / {most}
        <progress value={count} max={most} aria-hidden="true"></progress>
      {/if}
    </p>
  {/each}
  <label class="row">
    <span class="dim">{t('muster-limits')}</span>
    <select bind:value={limits.id}>
      {#each limits.scenarios as { id, doc } (id)}<option value={id}>{labelOf(doc)}</option>{/each}
      <option value="">{t('muster-no-limits')}</option>
    </select>
  </label>
  <EditionPicker />
</div>
{#if hire > 0}
  <p class="dim small">{t('muster-hire', { hire })}</p>
{/if}

<style>
  .budget {
    gap: 0.5rem 1.4rem;
  }

  .gauge {
    min-width: 5.5rem;
  }

  b {
    font-size: 1.4rem;
    line-height: 1.2;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.35rem;
    overflow: hidden;
    border: 0;
    border-radius: 1rem;
    appearance: none;
    background: var(--raised);
    color: var(--gold);
  }

  .bad progress {
    color: inherit;
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: currentcolor;
  }

  ::-moz-progress-bar {
    background: currentcolor;
  }

  select {
    max-width: 13rem;
  }
</style>
