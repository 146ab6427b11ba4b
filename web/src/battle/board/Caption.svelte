<!-- @component The line being acted out, over the table. The log has it for screen readers. -->
<script lang="ts">
  import Emblem from '../../art/Emblem.svelte';
  import { say } from '../../i18n/language.svelte';
  import { getBattleContext } from '../context.svelte';

  const { playback } = getBattleContext();
  const line = $derived(playback.beat?.line);
</script>

{#if line}
  <p class={line.tone} aria-hidden="true">
    {#if line.side}<Emblem side={line.side} />{/if}
    {say(line.text)}
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: auto 1rem 0.5rem;
    width: fit-content;
    margin: auto;
    padding: 0.35em 0.9em;
    border-radius: 1em;
    background: #14171de0;
    text-align: center;
    pointer-events: none;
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
