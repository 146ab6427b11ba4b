<!-- @component A label for a spot of the table. It is readable at any zoom, and covers no other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../api/types';
  import type { Beside } from './arranging';
  import type { Point } from './geometry';
  import { getLabels } from './labels.svelte';

  interface Props {
    at: Point;
    /** The size of what stands there, in inches. */
    radius?: number;
    height?: number;
    tone?: 'plain' | 'faint' | 'gold' | 'bad' | 'bare' | Side;
    /** Where it would rather be. */
    side?: Beside;
    /** These two are explained at `Wanted`. */
    rank?: number;
    group?: string;
    children: Snippet;
  }

  let {
    at,
    radius,
    height,
    tone = 'plain',
    side = 'on',
    rank = 0,
    group,
    children,
  }: Props = $props();

  let size = $state<readonly ResizeObserverSize[]>();

  const labels = getLabels();
  const placeOf = labels.place(() => {
    const [subject, box] = [labels.boxOf(at, radius, height), size?.[0]];
    if (!box || !labels.sees(subject)) return null;
    return { subject, size: [box.inlineSize + 2, box.blockSize + 2], side, rank, group };
  });
  const place = $derived(placeOf());
</script>

<div
  class="tag tone-{tone}"
  bind:borderBoxSize={size}
  style:visibility={place ? undefined : 'hidden'}
  style:translate={place && `${Math.round(place.left) + 1}px ${Math.round(place.top) + 1}px`}
>
  {@render children()}
</div>

<style>
  .tag {
    position: absolute;
    width: max-content;
    max-width: min(17rem, 96%);
    padding: 0.15em 0.6em;
    border-radius: 0.8em;
    background: #14171de6;
    color: var(--ink);
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }

  .tone-faint {
    background: #14171db8;
    font-size: 0.72rem;
    font-weight: 500;
  }

  .tone-gold {
    background: var(--gold);
    color: var(--on-gold);
  }

  .tone-bad {
    background: #8c1d14f2;
  }

  .tone-red,
  .tone-blue {
    padding: 0.1em 0.4em;
    border-radius: 0.4em;
    background: #7d1516eb;
    font-size: 0.72rem;
  }

  .tone-blue {
    background: #12337aeb;
  }

  .tone-bare {
    padding: 0;
    background: none;
  }
</style>
