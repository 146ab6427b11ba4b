<svelte:options namespace="svg" />

<!-- @component An arrow between two points of the table. -->
<script lang="ts">
  import { bearing, distance, placed, type Point } from '../geometry';

  interface Props {
    from: Point;
    to: Point;
    colour: string;
    dashed?: boolean;
    /** How far short of each end it stops, to leave the figures there in view. */
    inset?: number;
    weight?: number;
  }

  let { from, to, colour, dashed = false, inset = 0, weight = 0.09 }: Props = $props();

  const tip = $derived(distance(from, to) - inset);
  const head = $derived(Math.min(weight * 4, tip - inset));
  const shaft = $derived(`M0 ${-inset}V${head - tip}`);
  const dashes = $derived(dashed ? '0.3 0.22' : undefined);
</script>

{#if head > 0}
  <g transform={placed({ at: from, facing: bearing(from, to) })}>
    <path d={shaft} stroke="#0007" stroke-width={weight + 0.06} stroke-dasharray={dashes} />
    <path d={shaft} stroke={colour} stroke-width={weight} stroke-dasharray={dashes} />
    <path
      d="M0 {-tip}l{head / 2} {head}h{-head}z"
      fill={colour}
      stroke="#0007"
      stroke-width="0.03"
    />
  </g>
{/if}
