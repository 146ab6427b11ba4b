<!-- @component Where a replay stands, and the two ways out of it. -->
<script lang="ts">
  import { getBattleContext } from '../context.svelte';
  import Members from '../panel/Members.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import PlayOn from './PlayOn.svelte';

  const context = getBattleContext();
  const { replay } = context;
  const { place, timeline } = $derived(replay);
  const line = $derived(timeline.beatAt(place)?.line);
  const unit = $derived(context.scene.units[context.controls.unit ?? -1]);
  /** How many steps a new battle would keep, once that is asked for. */
  let steps = $state<number | null>(null);

  /** Nobody can take over in the middle of an order, so the table goes back to before it. */
  function playOn(): void {
    replay.seek(timeline.settled(place));
    steps = timeline.stepsAt(place);
  }
</script>

<section class="stack" aria-labelledby="replay">
  <div class="row">
    <h2 id="replay" class="grow">{t('replay')}</h2>
    <span class="dim small">{t('replay-place', { line: place, count: timeline.end })}</span>
  </div>
  <div class="row">
    <button class="grow" disabled={context.scene.standing.phase.phase === 'over'} onclick={playOn}>
      {t('play-on')}
    </button>
    <button class="grow" onclick={() => replay.leave()}>{t('replay-leave')}</button>
  </div>
  {#if !context.now.turn || !context.brief.players.includes('guest')}
    <button onclick={() => replay.review()}>{t('review-open')}</button>
  {/if}
  <p class="line">{line ? say(line.text) : t('replay-start')}</p>
  <p class="keys dim small">{t('replay-keys')}</p>
  {#if unit}
    <h3>{context.names.unit(unit.id)}</h3>
    <Members {unit} open />
  {/if}
</section>
{#if steps !== null}<PlayOn {steps} onclose={() => (steps = null)} />{/if}

<style>
  h2 {
    color: var(--gold);
  }

  button {
    padding-inline: 0.5em;
    font-size: 0.93rem;
  }

  .line {
    min-height: 4.2em;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }

    .line {
      min-height: 2.8em;
    }
  }
</style>
