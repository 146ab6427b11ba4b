<!-- @component A button that unfolds what may be added. -->
<script lang="ts">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    /** Each key with its label. */
    options: [string, string][];
    /** Why some are missing. */
    note?: string;
    onpick: (key: string) => void;
  }

  let { label, options, note = '', onpick }: Props = $props();

  let open = $state(false);
  let opener: HTMLButtonElement;
  let list = $state<HTMLElement>();

  async function toggle(): Promise<void> {
    open = !open;
    await tick();
    list?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  function pick(key: string): void {
    open = false;
    opener.focus();
    onpick(key);
  }
</script>

<button type="button" class="add small" aria-expanded={open} bind:this={opener} onclick={toggle}>
  <span aria-hidden="true">{open ? '−' : '+'}</span>
  {label}
</button>
{#if open}
  {#if note}<p class="dim small">{note}</p>{/if}
  <div class="row small" bind:this={list}>
    {#each options as [key, words] (key)}
      <button type="button" onclick={() => pick(key)}>{words}</button>
    {/each}
  </div>
{/if}
