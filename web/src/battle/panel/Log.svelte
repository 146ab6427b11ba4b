<!-- @component What has happened. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { getBattleContext } from '../context.svelte';
  import LogLine from './LogLine.svelte';

  const context = getBattleContext();
  const shown = $derived(context.beats.slice(0, context.playback.shown));
</script>

<section aria-labelledby="log-title">
  <h2 id="log-title">{t('log')}</h2>
  <!-- A region that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="lines small" role="log" aria-labelledby="log-title" tabindex="0">
    <div>
      {#each shown as { line }, index (index)}
        {#if line}<LogLine {line} />{/if}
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
