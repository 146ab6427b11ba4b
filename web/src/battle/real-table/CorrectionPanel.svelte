<!-- @component The selected figure's wounds and whereabouts, to be set as the real table has them. -->
<script lang="ts">
  import type { Place } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import { isOnTable } from '../../table/pieces';
  import Problems from '../../ui/Problems.svelte';
  import type { Corrector } from './corrector.svelte';
  import PoseForm from './PoseForm.svelte';

  let { corrector }: { corrector: Corrector } = $props();

  const context = getBattleContext();
  const { sender, names } = context;
  const PLACES: Place[] = ['front-left', 'front-right', 'rear-left', 'rear-right'];

  const { figure, held, tray } = $derived(corrector);
  const figures = $derived(context.scene.figures.filter(isOnTable));
  const lost = $derived(context.scene.figures.filter((it) => ['dead', 'fled'].includes(it.status)));
  const vacancies = $derived.by(() => {
    if (figure?.status !== 'steady' || !context.scene.units[figure.unit]?.tray) return [];
    return PLACES.filter(
      (place) => !figures.some((it) => it.unit === figure.unit && it.place === place),
    );
  });
</script>

<section class="stack small" aria-labelledby="correcting">
  <h2 id="correcting">{t('correct-title')}</h2>
  <p class="dim">{t('correct-hint')}</p>
  <Problems problems={sender.problem ? [sender.problem] : []} />
  <select
    aria-label={t('correct-whom')}
    bind:value={() => figure?.id ?? null, (id) => (corrector.selected = id)}
  >
    <option value={null}>{t('correct-whom')}</option>
    {#each context.scene.units as unit (unit.id)}
      <optgroup label="{names.side(unit.side)}: {names.unit(unit.id)}">
        {#each figures.filter((it) => it.unit === unit.id) as { id } (id)}
          <option value={id}>{names.exactly(id)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  {#if figure && held}
    <div class="row" role="group" aria-label={t('correct-wounds')}>
      <span class="dim">{t('correct-wounds')}</span>
      {#each { length: (names.profile(figure.id)?.stats.wounds ?? 0) + 1 }, left (left)}
        <button
          aria-pressed={left === figure.wounds}
          onclick={() =>
            left !== figure.wounds &&
            corrector.correct({ correction: 'wounds', figure: figure.id, left })}
        >
          {left || t('correct-dead')}
        </button>
      {/each}
    </div>
    {#if tray}
      <label class="row">
        <input type="checkbox" bind:checked={corrector.alone} />
        {t('correct-alone')}
      </label>
    {/if}
    {#key held.pose}
      <PoseForm pose={held.pose} onput={(pose) => corrector.put(pose)} />
    {/key}
    <div class="row">
      {#each vacancies as place (place)}
        <button
          onclick={() => corrector.correct({ correction: 'boxed', figure: figure.id, place })}
        >
          {t('correct-box', { place: t(`at-${place}`) })}
        </button>
      {/each}
    </div>
  {/if}
  {#if lost.length > 0}
    <details>
      <summary>{t('correct-lost')}</summary>
      <div class="row">
        {#each lost as { id, unit } (id)}
          <button onclick={() => corrector.bringBack(id)}>
            <Emblem side={context.scene.units[unit]?.side ?? 'red'} />
            {names.numbered(id)} · {names.unit(unit)}
          </button>
        {/each}
      </div>
    </details>
  {/if}
</section>

<style>
  summary {
    padding-block: 0.6rem;
    cursor: pointer;
  }
</style>
