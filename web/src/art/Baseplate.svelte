<svelte:options namespace="svg" />

<!-- @component The table's green plate, from (0, 0) to (width, depth). -->
<script lang="ts">
  import { flowers, patches } from './terrain/scatter';

  let { width, depth }: { width: number; depth: number } = $props();

  const GRASSES: string[] = ['#549f48', '#62ad4e', '#509a47'];
  const BLOOMS: string[] = ['#f4f7e4', '#f5dc6a', '#e9c4ea'];

  const area = $derived(width * depth);
</script>

<rect {width} height={depth} fill="#5aa64b" />
{#each GRASSES as grass, index (grass)}
  <path d={patches(width, depth, area / 60, 7919 * (index + 1))} fill={grass} />
{/each}
<rect {width} height={depth} fill="url(#art-studs)" />
{#each BLOOMS as bloom, index (bloom)}
  {const { leaves, petals, hearts } = $derived(
    flowers(width, depth, area / 100, 104729 * (index + 3)),
  )}
  <path d={leaves} fill="#3b853a" />
  <path d={petals} fill={bloom} />
  <path d={hearts} fill="#dd9a22" />
{/each}
<rect {width} height={depth} fill="url(#art-lamp)" />
