<svelte:options namespace="svg" />

<!-- @component Marks on the flat table: those under the pieces, or those over them. -->
<script lang="ts">
  import type { Point } from './geometry';
  import type { Mark } from './marks';
  import { PAINTS } from './paints';

  let { marks, over = false }: { marks: Mark[]; over?: boolean } = $props();

  const short = ([x, y]: Point): string => `${+x.toFixed(3)} ${-y.toFixed(3)}`;
  const pathOf = ({ outlines, open }: Mark): string =>
    outlines.map((it) => `M${it.map(short).join('L')}${open ? '' : 'Z'}`).join('');
</script>

{#each marks.filter((it) => !!PAINTS[it.kind].over === over) as mark, index (index)}
  {const { fill, stroke, width, dash } = $derived(PAINTS[mark.kind])}
  <path
    data-kind={mark.kind}
    d={pathOf(mark)}
    fill={fill ?? 'none'}
    {stroke}
    stroke-width={width}
    stroke-dasharray={dash?.join()}
    stroke-linejoin="round"
    vector-effect="non-scaling-stroke"
  />
{/each}
