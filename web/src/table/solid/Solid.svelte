<!-- @component The table in three dimensions. A frame is drawn only when something has changed. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getAlbum, pictureIn } from '../../art/album';
  import type { Camera } from '../camera.svelte';
  import type { Display } from '../display';
  import { preference } from '../preference.svelte';
  import { Stage, type Company } from './stage';

  interface Props {
    camera: Camera;
    display: Display;
    /** Says whether it can draw, which it cannot while the browser has taken its context away. */
    onready: (ready: boolean) => void;
  }

  let { camera, display, onready }: Props = $props();

  /** So many frames in a row, each this long after the last, show that it does not run well. */
  const [SLOW_FRAMES, SLOW_MS] = [12, 110];

  const album = getAlbum();
  const {
    ground,
    marks,
    scene,
    profiles,
    ghosts = [],
    lifted = [],
    starred = [],
    act = null,
  } = $derived(display);
  const pictures = $derived(profiles.map((it) => pictureIn(album, it.picture)));
  const company: Company = $derived({ scene, profiles, ghosts, lifted, starred, act, pictures });
  const began = $derived(act ? performance.now() : 0);

  let canvas: HTMLCanvasElement;
  let stage: Stage | undefined;
  let drawn: { ground?: unknown; marks?: unknown; company?: unknown } = {};
  let [request, lastFrame, slowFrames] = [0, 0, 0];

  export function picture(): Promise<Blob | null> {
    // A canvas forgets its frame once that is on screen.
    stage?.draw(camera.passing);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  function ask(): void {
    request ||= requestAnimationFrame(draw);
  }

  function draw(now: number): void {
    request = 0;
    if (!stage || !camera.solid) return;
    const ms = performance.now() - began;
    const isActing = !!act && ms < act.length;
    if (ground !== drawn.ground) stage.build(ground);
    if (ground !== drawn.ground || marks !== drawn.marks) stage.mark({ ground, marks });
    if (ground !== drawn.ground || company !== drawn.company) stage.settle(ground, company);
    stage.perform(ground, company, ms, camera.lens);
    stage.draw(camera.passing);
    drawn = { ground, marks, company };
    if (lastFrame) slowFrames = now - lastFrame > SLOW_MS ? slowFrames + 1 : 0;
    if (slowFrames === SLOW_FRAMES) preference.foundSlow();
    lastFrame = isActing ? now : 0;
    if (isActing) ask();
  }

  function open(): void {
    try {
      stage = new Stage(canvas, camera.ownYaw, ask);
    } catch {
      return void (preference.trouble = 'failed');
    }
    onready(true);
  }

  /** The flat table stands in meanwhile, and three.js asks for the context back. */
  function restore(): void {
    drawn = {};
    onready(true);
  }

  onMount(() => {
    open();
    canvas.addEventListener('webglcontextlost', lose);
    canvas.addEventListener('webglcontextrestored', restore);
    return () => {
      canvas.removeEventListener('webglcontextlost', lose);
      cancelAnimationFrame(request);
      stage?.dispose();
      lose();
    };
  });

  const lose = (): void => onready(false);

  $effect(() => {
    void [ground, marks, company, began, camera.passing, camera.solid];
    untrack(ask);
  });
</script>

<canvas bind:this={canvas} aria-hidden="true" hidden={!camera.solid}></canvas>
