<!-- @component What has happened. -->
<script lang="ts">
  import type { Beat, FigureId } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { isOnTable } from '../../table/pieces';
  import { getBattleContext } from '../context.svelte';
  import LogLine from './LogLine.svelte';

  const context = getBattleContext();

  /** Those who strike and are struck, or else those whom it changed, or their unit. */
  function aboutOf({ rolls, deed, changes, upshot, line }: Beat): FigureId[] {
    const target = deed && 'figure' in deed.target ? [deed.target.figure] : [];
    const named = new Set([
      ...rolls.flatMap((it) => [it.striker, it.target]),
      ...(deed ? [deed.figure, ...target] : []),
      ...changes.figures.map((it) => it.id),
    ]);
    if (named.size > 0 || !line?.side) return [...named];
    const units = upshot ? [upshot[0]] : changes.units.map((it) => it.id);
    const members = context.scene.figures.filter((it) => units.includes(it.unit) && isOnTable(it));
    return members.map((it) => it.id);
  }

  const shown = $derived(context.beats.slice(0, context.playback.shown));
</script>

<section aria-labelledby="log-title">
  <h2 id="log-title">{t('log')}</h2>
  <!-- A region that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="lines small" role="log" aria-labelledby="log-title" tabindex="0">
    <div>
      {#each shown as beat, index (index)}
        {#if beat.line}<LogLine line={beat.line} about={() => aboutOf(beat)} />{/if}
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.3rem;
    height: 100%;
  }

  /* Reversed, a scroller stays at its end as it grows or is resized. */
  .lines {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
  }

  .lines > div {
    flex: 1 0 auto;
  }
</style>
