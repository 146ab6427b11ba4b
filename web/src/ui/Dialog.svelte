<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/language.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-labelledby={id} closedby="any" {onclose}>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button aria-label={t('close')} onclick={() => dialog.close()}>✕</button>
  </div>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(34rem, 100vw - 1.5rem);
    padding: 1rem 1.25rem 1.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    box-shadow: 0 1rem 3rem #000a;
  }

  dialog::backdrop {
    background: #0008;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    margin-bottom: 0.7rem;
  }

  h2 {
    font-size: 1.2rem;
  }
</style>
