<!-- @component A label at a point of the table, readable at any zoom and kept on screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Camera } from './camera.svelte';
  import type { Point } from './geometry';

  interface Props {
    camera: Camera;
    at: Point;
    tone?: 'plain' | 'faint' | 'gold' | 'bad' | 'bare';
    /** Whether it sits on the point, just above it or just below. */
    side?: 'on' | 'above' | 'below';
    children: Snippet;
  }

  let { camera, at, tone = 'plain', side = 'on', children }: Props = $props();

  let [width, height] = $state([0, 0]);

  const [x, y] = $derived(camera.toScreen(at));
  const seen = $derived(x > -40 && y > -60 && x < camera.width + 40 && y < camera.height + 60);
  const rise = $derived({ on: height / 2, above: height, below: 0 }[side]);
  const left = $derived(Math.max(4, Math.min(x - width / 2, camera.width - width - 4)));
  const top = $derived(Math.max(4, Math.min(y - rise, camera.height - height - 4)));
</script>

{#if seen}
  <div
    class="tag {tone}"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:translate="{left}px {top}px"
  >
    {@render children()}
  </div>
{/if}

<style>
  .tag {
    position: absolute;
    width: max-content;
    max-width: 17rem;
    padding: 0.15em 0.6em;
    border-radius: 0.8em;
    background: #14171de6;
    color: var(--ink);
    font-size: 0.8rem;
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }

  .faint {
    background: #14171db8;
    font-size: 0.72rem;
    font-weight: 500;
  }

  .gold {
    background: var(--gold);
    color: var(--on-gold);
  }

  .bad {
    background: #8c1d14f2;
  }

  .bare {
    padding: 0;
    background: none;
  }
</style>
