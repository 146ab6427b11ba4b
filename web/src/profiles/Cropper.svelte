<!-- @component A photo under a square window, moved and zoomed by fingers, mouse or keys. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { t } from '../i18n/language.svelte';
  import { dragged, fitted, MOST_ZOOM, type Frame, type Touch } from './framing';

  let { photo, frame = $bindable() }: { photo: ImageBitmap; frame: Frame } = $props();

  const PIXELS = 512;
  const STEP = 0.05;
  const ARROWS: Record<string, Touch> = {
    ArrowLeft: [-STEP, 0],
    ArrowRight: [STEP, 0],
    ArrowUp: [0, -STEP],
    ArrowDown: [0, STEP],
  };

  let canvas: HTMLCanvasElement;
  let fingers: Record<number, Touch> = {};
  const widest = $derived(Math.min(photo.width, photo.height));

  $effect(() => {
    const [{ x, y, side }, pen] = [frame, canvas.getContext('2d')];
    pen?.clearRect(0, 0, PIXELS, PIXELS);
    pen?.drawImage(photo, x - side / 2, y - side / 2, side, side, 0, 0, PIXELS, PIXELS);
  });

  // Chrome would make an unseen fling of a quick drag, and spend the next tap on stopping it.
  $effect(() => on(canvas, 'touchstart', (event) => event.preventDefault(), { passive: false }));

  function touchOf({ clientX, clientY }: PointerEvent): Touch {
    const { left, top, width } = canvas.getBoundingClientRect();
    return [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    fingers = { ...fingers, [event.pointerId]: touchOf(event) };
  }

  function move(event: PointerEvent): void {
    if (!fingers[event.pointerId]) return;
    const from = Object.values(fingers);
    fingers = { ...fingers, [event.pointerId]: touchOf(event) };
    frame = dragged(frame, from, Object.values(fingers), photo);
  }

  function lift({ pointerId }: PointerEvent): void {
    fingers = Object.fromEntries(Object.entries(fingers).filter(([id]) => +id !== pointerId));
  }

  function nudge(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    frame = dragged(frame, [[0, 0]], [step], photo);
  }

  function resize(side: number): void {
    frame = fitted({ ...frame, side }, photo);
  }
</script>

<div>
  <canvas
    bind:this={canvas}
    width={PIXELS}
    height={PIXELS}
    tabindex="0"
    aria-label={t('portrait-window')}
    onpointerdown={press}
    onpointermove={move}
    onlostpointercapture={lift}
    onkeydown={nudge}
    onwheel={(event) => {
      event.preventDefault();
      resize(frame.side * 1.1 ** Math.sign(event.deltaY));
    }}
  ></canvas>
</div>
<label class="row">
  <span class="dim small">{t('portrait-zoom')}</span>
  <input
    class="grow"
    type="range"
    min="0"
    max={Math.log(MOST_ZOOM)}
    step="0.02"
    bind:value={() => Math.log(widest / frame.side), (zoom) => resize(widest / Math.exp(zoom))}
  />
</label>

<style>
  div {
    position: relative;
    justify-self: center;
    width: min(17rem, 100%, 38vh);
    overflow: hidden;
    border-radius: 8px;
  }

  /* The table shows only what is inside the circle. */
  div::after {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    box-shadow:
      0 0 0 1px #fff,
      0 0 0 9rem #0007;
    content: '';
    pointer-events: none;
  }

  canvas {
    display: block;
    width: 100%;
    outline-offset: -2px;
    cursor: move;
    touch-action: none;
  }

  input {
    min-height: 2.3rem;
  }
</style>
