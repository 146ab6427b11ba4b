<!-- @component Acts out a deed: a bolt flies to its target, and bursts as wide as it falls. -->
<script lang="ts">
  import type { Attempt, Does } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { placeOf } from './choosing';

  let { attempt }: { attempt: Attempt } = $props();

  const COLOURS: Record<Does, string> = {
    harm: '#ff8a1f',
    heal: '#a6f57a',
    bless: '#c4e6ff',
    curse: '#b969f2',
    break: '#f5cd96',
    open: '#fff',
  };

  const context = getBattleContext();
  const { camera, scene, brief } = $derived(context);
  const deed = $derived(brief.lore.abilities[attempt.ability]?.deed);
  const [from, to] = $derived(
    [{ figure: attempt.figure }, attempt.target].map((it) =>
      camera
        .toScreen(placeOf(it, scene, brief))
        .map((pixels) => `${pixels}px`)
        .join(' '),
    ),
  );
</script>

<span style:--from={from} style:--to={to} style:color={COLOURS[deed?.does ?? 'harm']}>
  <i class="bolt" style:--size="16px"></i>
  <i class="burst" style:--size="{2 * Math.max(0.9, deed?.radius ?? 0) * camera.scale}px"></i>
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
