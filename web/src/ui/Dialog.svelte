<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../i18n/language.svelte';
  import { noteFocus } from './focus';

  interface Props {
    title: string;
    /** Whether it holds work other than typing, which it notices by itself. */
    unsaved?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, unsaved, onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let typed = $state(false);
  let warned = $state(false);
  let pressedOutside = false;
  const holding = $derived(unsaved || typed);

  onMount(() => {
    const returnFocus = noteFocus();
    dialog.showModal();
    return returnFocus;
  });

  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  /** A press outside, Escape or a phone's Back may be a slip, so none of them throws work away. */
  function dismiss(event: Event): void {
    event.preventDefault();
    if (holding) warned = true;
    else dialog.close();
  }
</script>

<!-- A browser lets a page refuse only the first Escape as `cancel`, so the key is taken before that. -->
<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  oncancel={(event) => event.target === dialog && dismiss(event)}
  onkeydown={(event) => event.key === 'Escape' && !event.defaultPrevented && dismiss(event)}
  onpointerdown={(event) => (pressedOutside = isOutside(event))}
  onclick={(event) => pressedOutside && isOutside(event) && dismiss(event)}
  oninput={(event) => (typed ||= event instanceof InputEvent)}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button type="button" aria-label={t('close')} onclick={() => dialog.close()}>✕</button>
  </div>
  {#if warned && holding}
    <p class="warning row small" role="alert">
      <span class="grow">{t('dialog-unsaved')}</span>
      <button type="button" onclick={() => dialog.close()}>{t('dialog-discard')}</button>
    </p>
  {/if}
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

  .warning {
    position: sticky;
    top: 0;
    z-index: 1;
    margin-bottom: 0.7rem;
  }

  h2 {
    min-width: 0;
    font-size: 1.2rem;
  }
</style>
