<svelte:options namespace="svg" />

<!-- @component A mission's zone in its side's colour: dashed to deploy in, cornered for a goal. -->
<script lang="ts">
  import type { GoalKind, Side, Slab } from '../../api/types';
  import { placed, plus } from '../geometry';
  import { wrapped } from '../wrap';
  import Lettering from './Lettering.svelte';

  interface Props {
    slab: Slab;
    /** Null for a zone that both sides want. */
    side: Side | null;
    kind: 'deployment' | GoalKind;
    label?: string;
  }

  let { slab, side, kind, label }: Props = $props();

  /** Their height, in inches. */
  const LETTERS = 0.6;

  const [x, y] = $derived([slab.width / 2, slab.depth / 2]);
  const corners = $derived.by(() => {
    const arm = Math.min(0.9, x / 2, y / 2);
    const corner = (east: number, south: number): string =>
      `M${east * (x - arm)} ${south * y}H${east * x}V${south * (y - arm)}`;
    return corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1);
  });
  /** The label stays level, under the northern side of a zone that lies square to the table. */
  const [across, up] = $derived(Math.round(slab.facing / 90) % 2 ? [y, x] : [x, y]);
  const lines = $derived(label ? wrapped(label, (3 * across) / LETTERS) : []);
  const top = $derived(slab.facing % 90 ? 0 : up - LETTERS);
</script>

<g class={[side, kind === 'deployment' ? kind : 'goal']} data-zone={kind}>
  <g transform={placed(slab)}>
    <rect x={-x} y={-y} width={slab.width} height={slab.depth} />
    {#if kind !== 'deployment'}<path d={corners} />{/if}
  </g>
  {#each lines as text, line (line)}
    <Lettering at={plus(slab.at, [0, top - 1.2 * LETTERS * line])} {text} size={LETTERS} />
  {/each}
</g>

<style>
  .goal {
    --tint: #ffd53d;
    --line: #ffe27a;
  }

  .red {
    --tint: #ff3b2a;
    --line: #ff9a8a;
  }

  .blue {
    --tint: #2f7dff;
    --line: #a8d0ff;
  }

  rect,
  path {
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }

  rect {
    fill: var(--tint);
    fill-opacity: 0.11;
    stroke-width: 1.5px;
  }

  .deployment rect {
    stroke-dasharray: 7 5;
  }

  path {
    fill: none;
    stroke-width: 4px;
  }
</style>
