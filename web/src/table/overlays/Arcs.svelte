<svelte:options namespace="svg" />

<!-- @component A stand's front, flanks and rear, warmer where a blow hurts more. -->
<script lang="ts">
  import type { Pose } from '../../api/types';
  import { placed, quadrant } from '../geometry';

  let { pose, radius }: { pose: Pose; radius: number } = $props();

  const FILLS = ['#ffffff2e', '#ffd53d66', '#ff5a3666', '#ffd53d66'];
</script>

<g transform={placed(pose)}>
  {#each FILLS as fill, quarter (quarter)}
    <path d={quadrant(radius)} transform="rotate({90 * quarter})" {fill} />
  {/each}
</g>

<style>
  path {
    stroke: #fff9;
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }
</style>
