<!-- @component All that an edition has besides its rules. -->
<script lang="ts">
  import type { Editing } from '../editing.svelte';
  import Chapters from './Chapters.svelte';
  import Files from './Files.svelte';
  import Pictures from './Pictures.svelte';

  let { editing }: { editing: Editing } = $props();
</script>

<div>
  <Files {editing} kind="army" />
  <Files {editing} kind="scenario" />
  <Chapters {editing} />
  <Pictures {editing} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.6rem;
  }
</style>
