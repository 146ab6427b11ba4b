<svelte:options namespace="svg" />

<!-- @component The top of a stone wall, with battlements along its two long sides. -->
<script lang="ts">
  import { box, disc, STUD } from './shapes';

  let { width, depth }: { width: number; depth: number } = $props();

  const PARAPET = 0.36;
  const MERLON = 2 * STUD;
  /** Copies of the outline at these distances add up to a long, soft shadow. */
  const SHADOWS: number[] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6];

  const long = $derived(Math.max(width, depth));
  const short = $derived(Math.min(width, depth));
  // Swapping the axes, unlike a quarter turn, keeps the light at the top left.
  const axes = $derived(depth > width ? 'matrix(0 1 1 0 0 0)' : '');

  const top = $derived(box(0, 0, long, short));
  const parapets = $derived(box(0, 0, long, PARAPET) + box(0, short - PARAPET, long, PARAPET));
  const corners = $derived.by(() => {
    const gaps = Math.max(1, Math.round((long - MERLON) / 1.2));
    const xs = Array.from({ length: gaps + 1 }, (_, index) => (index * (long - MERLON)) / gaps);
    return [0, short - PARAPET].flatMap((y) => xs.map((x) => ({ x, y })));
  });
  const merlons = $derived(corners.map(({ x, y }) => box(x, y, MERLON, PARAPET)).join(''));
  const studs = $derived(
    corners
      .flatMap(({ x, y }) => [0.5, 1.5].map((at) => disc(x + at * STUD, y + PARAPET / 2, 0.095)))
      .join(''),
  );
</script>

<g transform="{axes} translate({-long / 2} {-short / 2})" stroke-linejoin="round">
  <g fill="#06180f">
    {#each SHADOWS as distance (distance)}
      <path d={top} transform="translate({distance * 0.75} {distance})" opacity="0.11" />
    {/each}
    <path d={merlons} transform="translate(.55 .84)" opacity="0.16" />
  </g>
  <path d={top} fill="#a3a9b0" stroke="#343a44" stroke-width="0.08" />
  <path d={top} fill="url(#art-bond)" />
  <path d={top} fill="url(#art-studs)" />
  <path d={top} fill="url(#art-sheen)" />
  <path d={box(0, PARAPET, long, 0.08)} fill="#141a26" opacity="0.25" />
  <path d={parapets} fill="#737b87" stroke="#4a515c" stroke-width="0.025" />
  <path d={merlons} transform="translate(.11 .15)" fill="#141a26" opacity="0.35" />
  <path d={merlons} fill="#d9dde0" stroke="#4a515c" stroke-width="0.03" />
  <path d={studs} transform="translate(.025 .03)" fill="#8d96a1" />
  <path d={studs} fill="#eef1f2" />
</g>
