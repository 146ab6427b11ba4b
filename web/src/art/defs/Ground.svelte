<svelte:options namespace="svg" />

<!-- @component What lies on areas: ripples, reeds, rubble, and a boulder of radius 1. -->
<script lang="ts">
  import { box, disc } from '../shapes';

  const tuft = (x: number, y: number): string =>
    `M${x} ${y}l-.14-.24M${x} ${y}v-.34M${x} ${y}l.14-.24`;
  const TUFTS = tuft(0.4, 0.6) + tuft(1.6, 0.9) + tuft(0.8, 1.8);
  const STONES = box(0.9, 0.1, 0.5, 0.25) + box(1.4, 1.4, 0.25, 0.4) + disc(0.3, 1.2, 0.14);
  const TIERS = [
    ['M-.5-.8H.45L.9-.3V.4L.4 .85H-.45L-.9 .35V-.4z', '#747c88'],
    ['M-.5-.6H.25L.55-.3V.3L.2 .5H-.35L-.65 .2z', '#9aa2ac'],
    [box(-0.4, -0.42, 0.62, 0.55), '#c3c9cf'],
    [disc(-0.1, -0.15, 0.14), '#e2e6e9'],
  ];
</script>

<pattern id="art-ripples" width="2" height="2" patternUnits="userSpaceOnUse">
  <path d={box(0, 0, 1.33, 0.67) + box(1, 1, 1, 0.67)} fill="#fff" opacity="0.1" />
  <path
    d="M.2 .45q.15-.16 .3 0t.3 0M1.15 1.4q.15-.16 .3 0t.3 0"
    fill="none"
    stroke="#e4f6ff"
    stroke-width="0.06"
    stroke-linecap="round"
  />
</pattern>

<pattern id="art-reeds" width="2" height="2" patternUnits="userSpaceOnUse">
  <path
    d={box(0.67, 0.33, 0.67, 1) + box(0, 1, 1, 0.33) + box(1.33, 1.33, 0.67, 0.67)}
    fill="#3f8588"
  />
  <path d={TUFTS} stroke="#c0d36a" stroke-width="0.06" stroke-linecap="round" />
  <path
    d="M.4 .3v-.12M1.6 .6v-.12M.8 1.5v-.12"
    stroke="#4d2c14"
    stroke-width="0.1"
    stroke-linecap="round"
  />
</pattern>

<pattern id="art-rubble" width="2" height="2" patternUnits="userSpaceOnUse">
  <path d={STONES} transform="translate(.04 .05)" fill="#0005" />
  <path d={STONES} fill="#c9bfa8" />
  <path d={TUFTS} stroke="#55702c" stroke-width="0.06" stroke-linecap="round" />
</pattern>

<g id="art-rock" stroke-linejoin="round">
  <circle cx="0.1" cy="0.15" r="1.1" fill="url(#art-shadow)" />
  {#each TIERS as [d, fill] (fill)}
    <path {d} transform="translate(.06 .08)" fill="#141a2655" />
    <path {d} {fill} stroke="#3d444f" stroke-width="0.035" />
  {/each}
</g>
