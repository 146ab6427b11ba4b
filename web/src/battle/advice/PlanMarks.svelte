<svelte:options namespace="svg" />

<!-- @component A plan on the table: its path, its ghost, its targets and the flags it is about. -->
<script lang="ts">
  import type { FigureId, Pose } from '../../api/types';
  import { changedPieces, poseAfter } from '../board/drafted';
  import { getBattleContext } from '../context.svelte';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import Pieces from '../../table/Pieces.svelte';
  import { COLOURS, piecesAfter, type Shown } from './shown';

  let { plan, kind }: Shown = $props();

  const context = getBattleContext();
  const { scene } = $derived(context);
  const ghost = $derived(changedPieces(scene, plan.changes));
  const colour = $derived(COLOURS[kind]);
  const dashed = $derived(kind === 'given');
  const outline = $derived(dashed ? 'given' : 'advised');
  const pose = (figure: FigureId): Pose => poseAfter(context, ghost, figure);
</script>

<g data-plan={kind}>
  {#each plan.flags as [x, y], index (index)}
    <circle cx={x} cy={-y} r="0.9" fill="none" stroke={colour} stroke-width="0.08" />
  {/each}
  {#each plan.legs as { from, to }, index (index)}
    <Arrow from={from.at} to={to.at} {colour} {dashed} weight={0.13} />
  {/each}
  <g opacity={dashed ? 0.5 : 0.8}><Pieces scene={ghost} profiles={context.brief.profiles} /></g>
  {#each piecesAfter(scene, plan) as piece (piece.key)}
    <Outline stand={piece.id} pose={piece.pose} {scene} gap={dashed ? 0.24 : 0.1} kind={outline} />
  {/each}
  {#each plan.aims as { striker, target }, index (index)}
    <Outline
      stand={{ base: target }}
      pose={pose(target)}
      {scene}
      gap={dashed ? 0.12 : 0}
      kind={outline}
    />
    <Arrow from={pose(striker).at} to={pose(target).at} {colour} {dashed} inset={0.22} />
  {/each}
</g>
