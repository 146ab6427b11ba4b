<svelte:options namespace="svg" />

<!-- @component Puts its contents at a pose, and slides them there when it changes. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { Pose } from '../api/types';
  import { placed, shortTurn } from './geometry';
  import type { Motion } from './motion';

  interface Props {
    pose: Pose;
    /** How many times its contents are enlarged. */
    size?: number;
    motion: Motion;
    children: Snippet;
  }

  let { pose, size = 1, motion, children }: Props = $props();

  const shown = new Tween(untrack(() => ({ ...pose, lift: 1 })));

  $effect(() => {
    const { at, facing } = pose;
    untrack(() => {
      const from = shown.current;
      if (shown.target.at.join() === at.join() && shortTurn(shown.target.facing, facing) === 0)
        return;
      const [turn, height] = [shortTurn(from.facing, facing), motion.airborne ? 0.6 : 0];
      const between = (part: number): Pose & { lift: number } => ({
        at: [from.at[0] + (at[0] - from.at[0]) * part, from.at[1] + (at[1] - from.at[1]) * part],
        facing: from.facing + turn * part,
        lift: 1 + height * Math.sin(Math.PI * part),
      });
      void shown.set(
        { at, facing, lift: 1 },
        { duration: motion.duration, easing: cubicInOut, interpolate: () => between },
      );
    });
  });
</script>

<g transform="{placed(shown.current)} scale({size * shown.current.lift})">{@render children()}</g>
