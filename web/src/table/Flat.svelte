<!-- @component The table from above, in SVG. -->
<script lang="ts">
  import type { Camera } from './camera.svelte';
  import type { Display } from './display';
  import Marks from './Marks.svelte';
  import Pieces from './Pieces.svelte';
  import Terrain from './Terrain.svelte';

  let { camera, display }: { camera: Camera; display: Display } = $props();

  const FRAME = 0.3;

  const {
    ground,
    scene,
    profiles,
    marks,
    ghosts = [],
    motion,
    lifted,
    starred,
  } = $derived(display);
  const id = $props.id();
  const layers: SVGSVGElement[] = $state([]);

  export async function picture(): Promise<Blob | null> {
    const canvas = new OffscreenCanvas(2 * camera.width, 2 * camera.height);
    for (const layer of layers) {
      // As a file of its own, a layer must bring the paints that the page shares.
      const copy = layer.cloneNode(true) as SVGSVGElement;
      copy.append(document.querySelector('svg > defs')?.cloneNode(true) ?? '');
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
      await image.decode();
      canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    }
    return canvas.convertToBlob();
  }
</script>

<!-- Two layers, so that a moving piece does not repaint the studs under it. -->
<svg
  viewBox={camera.viewBox}
  width={camera.width}
  height={camera.height}
  aria-hidden="true"
  bind:this={layers[0]}
>
  <Terrain {ground} />
</svg>
<svg
  viewBox={camera.viewBox}
  width={camera.width}
  height={camera.height}
  aria-hidden="true"
  class="live"
  bind:this={layers[1]}
>
  <clipPath {id}>
    <rect
      x={-FRAME}
      y={-ground.depth - FRAME}
      width={ground.width + 2 * FRAME}
      height={ground.depth + 2 * FRAME}
    />
  </clipPath>
  <g clip-path="url(#{id})"><Marks {marks} /></g>
  <Pieces {scene} {profiles} objectives={ground.flags} {motion} {lifted} {starred} />
  {#each ghosts as ghost (ghost.kind)}
    <g opacity={ghost.opacity} data-ghost={ghost.kind}><Pieces scene={ghost.scene} {profiles} /></g>
  {/each}
  <Marks {marks} over />
</svg>

<style>
  .live {
    will-change: transform;
  }
</style>
