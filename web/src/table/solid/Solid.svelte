<!-- @component The table in three dimensions. A frame is drawn only when something has changed. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { recovering } from '../../api/outage';
  import { isOffline } from '../../api/problem';
  import { getAlbum, pictureIn } from '../../art/album';
  import type { Camera } from '../camera.svelte';
  import type { Display } from '../display';
  import { preference } from '../preference.svelte';
  import { Kit, outlinesOf } from './kit';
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
  /** As text, so that a gate's damage does not ask for its bricks again. */
  const outlines = $derived(JSON.stringify(outlinesOf(ground)));
  let kit = $state.raw<Kit>();
  let hasContext = $state(false);
  const company: Company | undefined = $derived(
    kit && { scene, profiles, ghosts, lifted, starred, act, pictures, kit },
  );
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
    if (!stage || !company || !camera.solid) return;
    const ms = performance.now() - began;
    const isActing = !!act && ms < act.length;
    if (ground !== drawn.ground) stage.build(ground, company.kit);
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
    hasContext = true;
  }

  /** The flat table stands in meanwhile, and three.js asks for the context back. */
  function restore(): void {
    drawn = {};
    hasContext = true;
  }

  onMount(() => {
    open();
    canvas.addEventListener('webglcontextlost', lose);
    canvas.addEventListener('webglcontextrestored', restore);
    return () => {
      canvas.removeEventListener('webglcontextlost', lose);
      cancelAnimationFrame(request);
      stage?.dispose();
      onready(false);
    };
  });

  const lose = (): void => void (hasContext = false);

  $effect(() => onready(hasContext && !!kit));

  $effect(() => {
    let isCurrent = true;
    recovering(Kit.of(JSON.parse(outlines))).then(
      (it) => isCurrent && ([kit, drawn] = [it, {}]),
      (error: unknown) => isOffline(error) || (preference.trouble = 'failed'),
    );
    return () => (isCurrent = false);
  });

  $effect(() => {
    void [ground, marks, company, began, camera.passing, camera.solid];
    untrack(ask);
  });
</script>

<canvas bind:this={canvas} aria-hidden="true" hidden={!camera.solid}></canvas>
