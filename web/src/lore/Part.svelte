<!-- @component One question of an editor, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<div class="stack" role="group" aria-labelledby={id}>
  <h3 {id}>{title}</h3>
  {@render children()}
</div>

<style>
  div {
    gap: 0.4rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
