<svelte:options namespace="svg" />

<!-- @component The piece being corrected, and where it would be dropped. -->
<script lang="ts">
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { getBattleContext } from '../context.svelte';
  import type { Corrector } from './corrector.svelte';

  let { corrector }: { corrector: Corrector } = $props();

  const context = getBattleContext();
  const { scene } = $derived(context);
  const { figure, held, carried } = $derived(corrector);
</script>

{#if figure && held}
  <Outline {...held} {scene} gap={0.14} kind="chosen" />
  <Outline stand={{ base: figure.id }} pose={figure.pose} {scene} gap={0} kind="target" />
  {#if carried}
    <Arrow from={held.pose.at} to={carried.at} colour="#fff" dashed />
    <Outline stand={held.stand} pose={carried} {scene} gap={0} kind="ready" />
  {/if}
{/if}
