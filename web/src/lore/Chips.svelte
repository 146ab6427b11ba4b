<!-- @component Values to switch on and off, each by a press. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sameKey } from '../shelf/keys';

  interface Props {
    /** Each value with its label. */
    options: [string, string][];
    chosen: string[];
    onchange: (chosen: string[]) => void;
    children?: Snippet;
  }

  let { options, chosen, onchange, children }: Props = $props();

  // A file may name what nobody offers, and that must be seen to be taken off.
  const strays = $derived(
    [...new Set(chosen)].filter((key) => !options.some(([it]) => sameKey(it, key))),
  );
</script>

<div class="row small">
  {#each [...options, ...strays.map((it) => [it, it] as const)] as [key, label] (key)}
    {const rest = $derived(chosen.filter((it) => !sameKey(it, key)))}
    {const on = $derived(rest.length < chosen.length)}
    <button type="button" aria-pressed={on} onclick={() => onchange(on ? rest : [...rest, key])}>
      {label}
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  button[aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
