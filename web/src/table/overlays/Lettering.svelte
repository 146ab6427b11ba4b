<svelte:options namespace="svg" />

<!-- @component A few words painted on the table, which grow and shrink with it. -->
<script lang="ts">
  import { svgPoint, type Point } from '../geometry';

  /** `size` is the height of the letters, in inches. */
  let { at, text, size = 0.55 }: { at: Point; text: string; size?: number } = $props();
</script>

<!-- Browsers lay tiny letters out badly, so they are drawn large and scaled down. -->
<text transform="translate({svgPoint(at)}) scale({size / 16})" y="5">{text}</text>

<style>
  text {
    fill: #fff;
    stroke: #14171dcc;
    stroke-width: 4px;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 16px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
