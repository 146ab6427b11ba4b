<!-- @component The line being acted out, with its dice. The log has it for screen readers. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import Die from '../../art/Die.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { say } from '../../i18n/language.svelte';
  import { boxAt } from '../../table/arranging';
  import { getLabels } from '../../table/labels.svelte';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const { playback, camera, controls } = context;

  /** With nothing acted out, the last order's dice lie in a corner. */
  const lying = $derived.by(() => {
    if (!prefersReducedMotion.current || controls.drafting.pinned) return [];
    const shown = context.beats.slice(0, playback.shown);
    const step = shown.findLast((it) => it.line)?.step;
    return shown.flatMap((it) => (it.step === step && it.line?.dice) || []);
  });
  const line = $derived(playback.beat?.line);
  // The flat table has them beside the target.
  const dice = $derived(line ? (camera.solid ? line.dice : []) : lying);

  let [width, height] = $state([0, 0]);

  getLabels().bar(() => {
    const bottom = line?.tone === 'round' ? camera.height / 2 : camera.height - 8;
    if (line) return [boxAt([camera.width / 2, bottom - height / 2], [width, height])];
    return lying.length > 0 ? [{ left: 0, top: 0, right: 32 + width, bottom: 4 + height }] : [];
  });
</script>

{#if line || lying.length > 0}
  <p
    class={line?.tone ?? 'lying'}
    aria-hidden="true"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
  >
    {#if line?.side}<Emblem side={line.side} />{/if}
    {say(line?.text)}
    <span>
      {#each dice as die, place (place)}<Die {...die} />{/each}
    </span>
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 0.5rem 8px;
    width: fit-content;
    margin: auto;
    padding: 0.35em 0.9em;
    border-radius: 1em;
    background: #14171de0;
    text-align: center;
    pointer-events: none;
  }

  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 1.3em;
    vertical-align: middle;
  }

  @media (max-width: 500px), (max-height: 520px) {
    p {
      font-size: 0.85rem;
      line-height: 1.25;
    }
  }

  .lying {
    inset: 4px auto auto 32px;
    max-width: 45%;
    padding: 0.3em;
    border-radius: 0.5em;
    font-size: 1.1rem;
    line-height: 1;
  }

  .notable {
    font-weight: 600;
  }

  .round {
    bottom: 50%;
    border: 2px solid var(--gold);
    color: var(--gold);
    font-size: 1.4rem;
    font-weight: 800;
  }
</style>
