<!-- @component Acts out a deed on the flat table: a bolt flies to its target, and bursts as wide as it falls. -->
<script lang="ts">
  import { DEED_COLOURS } from '../../art/palette';
  import type { Cast } from '../../table/display';
  import type { Point } from '../../table/geometry';
  import { getBattleContext } from '../context.svelte';

  let { deed }: { deed: Cast } = $props();

  const { camera } = getBattleContext();
  const pixels = (at: Point): string => `${camera.toScreen(at).join('px ')}px`;
</script>

<span
  style:--from={pixels(deed.from)}
  style:--to={pixels(deed.to)}
  style:color={DEED_COLOURS[deed.does]}
>
  <i class="bolt" style:--size="16px"></i>
  <i class="burst" style:--size="{2 * Math.max(0.9, deed.radius) * camera.scale}px"></i>
</span>

<style>
  i {
    position: absolute;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--size) / -2);
    border-radius: 50%;
    opacity: 0;
    translate: var(--to);
  }

  .bolt {
    background: #fff;
    box-shadow: 0 0 12px 7px;
    animation: bolt 380ms ease-in;
  }

  .burst {
    background: radial-gradient(closest-side, #fff, currentColor 60%);
    animation: burst 470ms 360ms ease-out;
  }

  @keyframes bolt {
    from {
      opacity: 1;
      translate: var(--from);
    }

    to {
      opacity: 1;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.2;
    }

    50% {
      opacity: 0.75;
      scale: 1;
    }
  }
</style>
