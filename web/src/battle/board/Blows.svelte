<svelte:options namespace="svg" />

<!-- @component Who strikes whom: as planned, as the enemy could answer, and as it is rolled. -->
<script lang="ts">
  import type { Aim, FigureId, Pose } from '../../api/types';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import { aimsOf } from '../aims';
  import { getBattleContext } from '../context.svelte';
  import { draftedScene, poseAfter } from './drafted';

  const context = getBattleContext();
  const { scene } = $derived(context);
  const { controls, playback } = context;

  // The mouse may be passing over the table while an attack from where the unit stands is shown.
  const drafted = $derived(
    context.attack && context.attack === controls.attack ? null : draftedScene(context),
  );
  const pose = (figure: FigureId): Pose => poseAfter(context, drafted, figure);
  const planned = $derived(
    playback.current ? aimsOf(context.attack ?? (controls.myTurn ? null : context.now.aimed)) : [],
  );
  const aims: Aim[] = $derived(playback.beat?.rolls.length ? playback.beat.rolls : planned);
  const replies = $derived(
    (drafted && controls.drafting.verdict?.replies.filter(isFirstOfStriker)) || [],
  );
  const others = $derived(drafted || controls.deed ? [] : (controls.options?.aims ?? []));
  const targetsOf = (list: Aim[]): FigureId[] => [...new Set(list.map((aim) => aim.target))];

  /** One arrow for each enemy says enough. */
  function isFirstOfStriker(aim: Aim, index: number, all: Aim[]): boolean {
    return all.findIndex(({ striker }) => striker === aim.striker) === index;
  }
</script>

{#each replies as { striker, target }, index (index)}
  <Arrow
    from={pose(striker).at}
    to={pose(target).at}
    colour="#ff6a56"
    inset={0.25}
    weight={0.05}
    dashed
  />
{/each}
{#each targetsOf(others) as figure (figure)}
  <Outline stand={{ base: figure }} pose={pose(figure)} {scene} gap={0} kind="catcher" />
{/each}
{#each targetsOf(aims) as figure (figure)}
  <Outline stand={{ base: figure }} pose={pose(figure)} {scene} gap={0.02} kind="target" />
{/each}
{#each aims as { striker, target }, index (index)}
  <Arrow from={pose(striker).at} to={pose(target).at} colour="#ffd53d" inset={0.22} weight={0.07} />
{/each}
