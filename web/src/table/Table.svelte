<!-- @component The table on screen. It draws what it is given and reports gestures to a hand. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Field, GateView, TerrainLook } from '../api/types';
  import type { Camera } from './camera.svelte';
  import { Gestures, type Hand } from './gestures';
  import Terrain from './Terrain.svelte';

  interface Props {
    field: Field;
    looks?: Record<string, TerrainLook>;
    gates?: GateView[];
    camera: Camera;
    label: string;
    hand?: Hand;
    /** SVG, in inches. */
    children: Snippet;
    /** HTML laid over it, which keeps its size at any zoom. */
    tags?: Snippet;
  }

  let { field, looks, gates, camera = $bindable(), label, hand, children, tags }: Props = $props();

  const gestures = new Gestures(
    untrack(() => camera),
    () => hand,
  );

  /** Despite `touch-action`, Chromium takes a quick slide for a fling, and spends the next tap on stopping it. */
  function preventFling(event: TouchEvent): void {
    const onButton = event.target instanceof Element && event.target.closest('button');
    if (event.cancelable && !onButton) event.preventDefault();
  }
</script>

<!-- The table takes the arrow keys when it has the focus, which is what the role is for. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="table"
  id="table"
  role="application"
  tabindex="0"
  aria-label={label}
  data-meaning={hand?.meaning}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  onpointerdown={(event) => gestures.down(event)}
  onpointermove={(event) => gestures.move(event)}
  onpointerup={(event) => gestures.up(event)}
  onpointercancel={(event) => gestures.cancel(event)}
  onpointerleave={() => gestures.leave()}
  onwheel={(event) => gestures.wheel(event)}
  {@attach (node) => on(node, 'touchmove', preventFling, { passive: false })}
>
  {#if camera.width > 0}
    <!-- Two layers, so that a moving piece does not repaint the studs under it. -->
    <svg viewBox={camera.viewBox} aria-hidden="true"><Terrain {field} {looks} {gates} /></svg>
    <svg viewBox={camera.viewBox} aria-hidden="true" class="live">{@render children()}</svg>
    <div aria-hidden="true">{@render tags?.()}</div>
  {/if}
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
    outline-offset: -2px;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .table > * {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .live {
    will-change: transform;
  }
</style>
