<!-- @component A dialog's form, which is saved once the game has found it sound. Its foot stays in view. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Problem } from '../api/types';
  import Problems from '../ui/Problems.svelte';
  import { unlined } from './files';

  interface Props {
    /** Whether the game has answered about the form as it now stands. */
    current: boolean;
    problems: Problem[];
    label: string;
    onsave: () => void;
    children: Snippet;
    /** What it comes to. */
    result: Snippet;
  }

  let { current, problems, label, onsave, children, result }: Props = $props();

  let submitted = $state(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // One such dialog may open from another.
    event.stopPropagation();
    submitted = true;
  }

  // Enter may come before the answer to the last keystroke.
  $effect(() => {
    if (!submitted || !current) return;
    submitted = false;
    if (problems.length === 0) untrack(onsave);
  });
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <div class="foot stack">
    <!-- A region that scrolls must be reachable by keyboard. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="result" tabindex="0">
      <Problems problems={unlined(problems)} />
      {@render result()}
    </div>
    <button class="primary">{label}</button>
  </div>
</form>

<style>
  .foot {
    gap: 0.4rem;
    margin: 0.4rem -1.25rem -1.25rem;
    padding: 0.6rem 1.25rem 0.8rem;
    border-top: 1px solid var(--line);
    background: var(--bar);
  }

  .result {
    min-height: 2.8rem;
  }

  /* Over a phone's keyboard, it would leave no room for the fields. */
  @media (height > 540px) {
    .foot {
      position: sticky;
      bottom: -1.25rem;
    }

    .result {
      max-height: 24vh;
      overflow-y: auto;
    }

    form :global(:is(input, select, textarea, button)) {
      scroll-margin-bottom: calc(24vh + 5rem);
    }
  }
</style>
