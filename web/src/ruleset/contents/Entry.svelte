<!-- @component One thing in an edition, to edit or to take out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RowButton from '../RowButton.svelte';

  interface Props {
    name: string;
    picture?: string;
    onedit?: (() => void) | undefined;
    onremove: () => void;
    children?: Snippet;
  }

  let { name, picture, onedit, onremove, children }: Props = $props();
</script>

<div class="row">
  {#if picture}<img src={picture} alt="" />{/if}
  <b class="grow">{name}</b>
  {#if onedit}<RowButton does="edit" {name} onclick={onedit} />{/if}
  <RowButton does="delete" {name} onclick={onremove} />
</div>
{@render children?.()}

<style>
  div {
    flex-wrap: nowrap;
  }

  img {
    width: 2.3rem;
    height: 2.3rem;
    border-radius: 6px;
    object-fit: cover;
  }
</style>
