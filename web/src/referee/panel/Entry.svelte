<!-- @component Some lines about a thing, which select it when pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Thing } from '../../api/types';
  import { focusTable } from '../../table/keys';
  import { getFreeTable } from '../free-table.svelte';

  let { thing, children }: { thing: Thing; children: Snippet } = $props();

  const freeTable = getFreeTable();

  function open(): void {
    freeTable.show(thing);
    focusTable();
  }
</script>

<button onclick={open}>{@render children()}</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    padding: 0.45rem 0.7rem;
    background: var(--bar);
    font-weight: 400;
    text-align: left;
  }

  button:hover {
    background: var(--night);
  }
</style>
