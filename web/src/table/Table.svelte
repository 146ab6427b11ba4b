<!-- @component The table on screen, flat or solid. It draws what it is given and reports gestures to a hand. -->
<script lang="ts">
  import { flushSync, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { BASE_RADIUS } from '../api/stands';
  import type { Camera } from './camera.svelte';
  import type { Display, View } from './display';
  import Flat from './Flat.svelte';
  import type { Point } from './geometry';
  import { Gestures, type Hand } from './gestures';
  import { Labels, setLabels } from './labels.svelte';
  import { toTable } from './lens';
  import { pick, type Body, type Hit } from './picking';
  import { FIGURE_HEIGHT, isOnTable } from './pieces';
  import { preference } from './preference.svelte';

  interface Props extends Display {
    camera: Camera;
    label: string;
    hand?: Hand;
    /** Whether it should be in three dimensions. It is flat until it can be, and on paper. */
    solid?: boolean;
    /** Discs that are drawn over everything, and mean their own centres. */
    handles?: Pick<Body, 'at' | 'radius'>[];
    /** Labels. */
    tags?: Snippet;
    /** Buttons and words that lie on it. */
    children?: Snippet;
  }

  let {
    camera = $bindable(),
    label,
    hand,
    solid = false,
    handles = [],
    tags,
    children,
    ...display
  }: Props = $props();

  let [isDrawn, printing] = $state([false, false]);
  let [flatView, solidView] = $state<(View | undefined)[]>([]);

  const gestures = untrack(() => new Gestures(camera, () => hand, hitAt));
  setLabels(untrack(() => new Labels(camera, display)));

  $effect.pre(() => {
    camera.solid = solid && isDrawn && !printing;
  });

  export async function picture(): Promise<Blob | null | undefined> {
    return (camera.solid ? solidView : flatView)?.picture();
  }

  function hitAt(pixel: Point): Hit {
    if (!camera.solid) return { at: toTable(camera.lens, pixel), height: 0 };
    const pinned = display.ghosts?.filter((it) => it.opacity === 1) ?? [];
    const figures = [display, ...pinned].flatMap((it) => it.scene.figures.filter(isOnTable));
    const bodies = figures.map(({ pose, radius = BASE_RADIUS }) => ({
      at: pose.at,
      radius: 0.85 * radius,
      height: FIGURE_HEIGHT,
    }));
    return pick(
      camera.passing,
      display.ground,
      [...bodies, ...handles.map((it) => ({ ...it, height: 0.01, over: true }))],
      pixel,
    );
  }

  function loadSolid(): Promise<typeof import('./solid/Solid.svelte') | undefined> {
    return import('./solid/Solid.svelte').catch(() => void (preference.trouble = 'failed'));
  }

  /** Despite `touch-action`, Chromium takes a quick slide for a fling, and spends the next tap on stopping it. */
  function preventFling(event: TouchEvent): void {
    const onButton = event.target instanceof Element && event.target.closest('button');
    if (event.cancelable && !onButton) event.preventDefault();
  }
</script>

<svelte:window
  onbeforeprint={() => flushSync(() => (printing = true))}
  onafterprint={() => (printing = false)}
/>

<!-- The table takes the arrow keys when it has the focus, which is what the role is for. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="table"
  id="table"
  role="application"
  tabindex="0"
  aria-label={label}
  data-meaning={hand?.meaning}
  data-lens={camera.solid ? JSON.stringify(camera.lens) : undefined}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  onpointerdown={(event) => gestures.down(event)}
  onpointermove={(event) => gestures.move(event)}
  onpointerup={(event) => gestures.up(event)}
  onpointercancel={(event) => gestures.cancel(event)}
  onpointerleave={() => gestures.leave()}
  onwheel={(event) => gestures.wheel(event)}
  oncontextmenu={(event) => camera.solid && event.preventDefault()}
  {@attach (node) => on(node, 'touchmove', preventFling, { passive: false })}
>
  {#if camera.width > 0}
    {#if !camera.solid}<Flat {camera} {display} bind:this={flatView} />{/if}
    {#if solid}
      {#await loadSolid() then loaded}
        {#if loaded}
          <loaded.default
            {camera}
            {display}
            onready={(it) => (isDrawn = it)}
            bind:this={solidView}
          />
        {/if}
      {/await}
    {/if}
    <div class={{ waiting: camera.moving }} aria-hidden="true">{@render tags?.()}</div>
  {/if}
</div>
{@render children?.()}

<style>
  .table {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--table-radius, var(--radius));
    outline-offset: -2px;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .table > div {
    transition: opacity 120ms;
  }

  .table > .waiting {
    opacity: 0;
    transition: none;
  }

  .table > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
