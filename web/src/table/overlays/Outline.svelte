<svelte:options namespace="svg" />

<!-- @component The line that runs at a given distance all round a stand. -->
<script lang="ts">
  import type { Pose, Scene, StandId } from '../../api/types';
  import { placed } from '../geometry';
  import { halfOf } from '../pieces';

  interface Props {
    stand: StandId;
    pose: Pose;
    /** Where the stand is from. Without it, a base is of the usual size. */
    scene?: Scene;
    gap: number;
    kind:
      | 'ready'
      | 'chosen'
      | 'target'
      | 'danger'
      | 'leash'
      | 'catcher'
      | 'advised'
      | 'given'
      | 'open'
      | 'enchanted';
  }

  let { stand, pose, scene, gap, kind }: Props = $props();

  const half = $derived(halfOf(stand, scene) + gap);
  const rx = $derived('tray' in stand ? gap : half);
</script>

<rect
  class={kind}
  transform={placed(pose)}
  x={-half}
  y={-half}
  width={2 * half}
  height={2 * half}
  {rx}
/>

<style>
  rect {
    fill: none;
    stroke: #fff;
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }

  .ready {
    fill: #ffe27a55;
    stroke: #ffe27a;
    stroke-width: 2px;
  }

  .target {
    stroke: #ffd53d;
  }

  .danger {
    fill: #ff2d1a55;
    stroke: #ff5442;
  }

  .leash {
    stroke-width: 1.5px;
    stroke-dasharray: 6 5;
    opacity: 0.85;
  }

  .advised {
    stroke: var(--advised);
  }

  .given {
    stroke: var(--given);
    stroke-dasharray: 6 4;
  }

  .open {
    stroke: var(--magic);
    stroke-width: 2px;
  }

  .enchanted {
    fill: #a13cffaa;
    stroke: var(--magic);
    stroke-width: 3px;
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
  }

  .catcher {
    stroke: #d8ffc8;
    stroke-width: 2px;
    stroke-dasharray: 3 3;
  }
</style>
