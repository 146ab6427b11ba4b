<svelte:options namespace="svg" />

<!-- @component A mission's zone in its side's colour: dashed to deploy in, cornered for a goal. -->
<script lang="ts">
  import type { GoalKind, Side, Slab } from '../../api/types';
  import { placed, svgPoint } from '../geometry';

  interface Props {
    slab: Slab;
    /** Null for a zone that both sides want. */
    side: Side | null;
    kind: 'deployment' | GoalKind;
    label?: string;
  }

  let { slab, side, kind, label }: Props = $props();

  const [x, y] = $derived([slab.width / 2, slab.depth / 2]);
  const corners = $derived.by(() => {
    const arm = Math.min(0.9, x / 2, y / 2);
    const corner = (east: number, south: number): string =>
      `M${east * (x - arm)} ${south * y}H${east * x}V${south * (y - arm)}`;
    return corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1);
  });
  /** The label stays level, under the northern side of a zone that lies square to the table. */
  const [across, up] = $derived(Math.round(slab.facing / 90) % 2 ? [y, x] : [x, y]);
  const size = $derived(Math.max(0.4, Math.min(0.62, (3.2 * across) / (label?.length ?? 1))));
</script>

<g class={[side, kind === 'deployment' ? kind : 'goal']} data-zone={kind}>
  <g transform={placed(slab)}>
    <rect x={-x} y={-y} width={slab.width} height={slab.depth} />
    {#if kind !== 'deployment'}<path d={corners} />{/if}
  </g>
  {#if label}
    <!-- Browsers lay tiny letters out badly, so they are drawn large and scaled down. -->
    <text
      transform="translate({svgPoint(slab.at)}) scale({size / 16})"
      y={slab.facing % 90 ? 6 : 20 - (16 * up) / size}
    >
      {label}
    </text>
  {/if}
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
    fill-opacity: 0.17;
    stroke-width: 1.5px;
  }

  .deployment rect {
    stroke-dasharray: 7 5;
  }

  path {
    fill: none;
    stroke-width: 4px;
  }

  text {
    fill: #fff;
    stroke: #14171dcc;
    stroke-width: 4px;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 16px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
