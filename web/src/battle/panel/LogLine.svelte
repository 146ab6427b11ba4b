<!-- @component A line of the log with its dice. Pointing at it lights its figures, and a press opens the rule behind it. -->
<script lang="ts">
  import type { FigureId, Line } from '../../api/types';
  import Die from '../../art/Die.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { getBattleContext } from '../context.svelte';

  let { line, about }: { line: Line; about: () => FigureId[] } = $props();

  const context = getBattleContext();
  const { names, camera } = context;

  let open = $state(false);

  function light(): void {
    const figures = about();
    if (figures.join() !== context.pointed.join()) context.pointed = figures;
  }

  const dim = (): void => void (context.pointed = []);

  function show(): void {
    light();
    camera.frame(
      context.pointedAt.map((it) => it.pose.at),
      1.5,
    );
  }
</script>

{#snippet words()}
  {#if line.side}
    <Emblem side={line.side} /><span class="unseen">{names.side(line.side)}:</span>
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
{/snippet}

{#if line.rule}
  <details class="line tone-{line.tone}" bind:open>
    <summary
      onpointermove={light}
      onpointerleave={(event) => event.pointerType === 'mouse' && dim()}
      onfocus={light}
      onblur={dim}
      onclick={show}
    >
      {@render words()}
    </summary>
    {#if open}<p class="rule">{t('log-rule')} <RuleBadge rule={line.rule} /></p>{/if}
  </details>
{:else}
  <p class="line tone-{line.tone}">{@render words()}</p>
{/if}

<style>
  .line {
    margin: 0.35rem 0;
  }

  summary {
    list-style: none;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }

  summary:hover {
    color: var(--ink);
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary::after {
    content: '›' / '';
    display: inline-block;
    margin-left: 0.3em;
    color: var(--dim);
  }

  [open] summary::after {
    rotate: 90deg;
  }

  .rule {
    padding: 0.25rem 0 0.1rem 1.2em;
    color: var(--dim);
    font-weight: 400;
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
