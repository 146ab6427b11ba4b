<!-- @component Pieces of an author's chapter. The game has chosen the elements, and his words stay text. -->
<script lang="ts">
  import type { Markup } from '../api/types';
  import { getAlbum, pictureIn } from '../art/album';

  let { pieces }: { pieces: Markup[] } = $props();

  const album = getAlbum();
  const wordsOf = (it: Markup): string =>
    typeof it === 'string' ? it : it.children.map(wordsOf).join('');
</script>

{#snippet all(some: Markup[])}
  {#each some as piece, index (index)}
    {#if typeof piece === 'string'}{piece}{:else if piece.tag === 'img'}
      <img src={pictureIn(album, piece.detail)} alt={wordsOf(piece)} />
    {:else if piece.tag === 'a'}
      <a href={piece.detail} target="_blank" rel="noreferrer nofollow">
        {@render all(piece.children)}
      </a>
    {:else if piece.tag === 'ol'}
      <ol start={Number(piece.detail)}>{@render all(piece.children)}</ol>
    {:else if piece.children.length > 0}
      <svelte:element this={piece.tag}>{@render all(piece.children)}</svelte:element>
    {:else}
      <svelte:element this={piece.tag} />
    {/if}
  {/each}
{/snippet}

<div>{@render all(pieces)}</div>

<style>
  div {
    overflow-x: auto;
    overflow-wrap: anywhere;

    > :global(* + *) {
      margin: 0.8em 0 0;
    }

    :global {
      h3 {
        font-size: 1.2em;
        break-after: avoid;
      }

      img {
        max-width: 100%;
        border-radius: 8px;
      }

      pre {
        white-space: pre-wrap;
      }

      blockquote {
        padding-left: 0.8em;
        border-left: 3px solid var(--line);
      }

      table {
        border-collapse: collapse;
        overflow-wrap: break-word;
      }

      th,
      td {
        padding: 0.2em 0.6em;
        border: 1px solid var(--line);
        text-align: left;
      }
    }
  }
</style>
