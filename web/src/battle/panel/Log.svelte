<!-- @component What has happened, each line with its dice and its rule. -->
<script lang="ts">
  import Die from '../../art/Die.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { getBattleContext } from '../context.svelte';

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
        {#if line}
          <p class="tone-{line.tone}">
            {#if line.side}
              <Emblem side={line.side} /><span class="unseen">
                {context.names.side(line.side)}:
              </span>
            {/if}
            {say(line.text)}
            {#if line.dice.length > 0}
              <span
                class="dice"
                role="img"
                aria-label={t('dice-rolled', { faces: line.dice.map((it) => it.face).join(', ') })}
              >
                {#each line.dice as die, place (place)}<Die {...die} />{/each}
              </span>
            {/if}
            {#if line.rule}<RuleBadge rule={line.rule} />{/if}
          </p>
        {/if}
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

  p {
    margin: 0.35rem 0;
  }

  .tone-plain {
    color: var(--dim);
  }

  .tone-correction {
    padding-left: 0.5rem;
    border-left: 3px solid #c9a0ff;
    color: #dcc2ff;
    font-style: italic;
  }

  .tone-round {
    margin-top: 0.6rem;
    padding-top: 0.45rem;
    border-top: 1px solid var(--line);
    color: var(--gold);
    font-weight: 700;
  }

  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 1.25rem;
    vertical-align: middle;
  }
</style>
