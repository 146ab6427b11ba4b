<svelte:options namespace="svg" />

<!-- @component The draft on the table: its pieces, its path, and the knob that turns it. -->
<script lang="ts">
  import { segment } from '../../table/geometry';
  import Arrow from '../../table/overlays/Arrow.svelte';
  import Outline from '../../table/overlays/Outline.svelte';
  import Pieces from '../../table/Pieces.svelte';
  import { KNOB_RADIUS } from '../ordering-hand.svelte';
  import { getBattleContext } from '../context.svelte';
  import { draftedScene, poseAfter } from './drafted';

  const context = getBattleContext();
  const { scene } = $derived(context);
  const { controls, hand } = context;
  const { ghost, pointing, verdict, pinned } = $derived(controls.drafting);
  const drafted = $derived(draftedScene(context));
  const strays = $derived(
    verdict?.strays ?? (context.now.activation ? controls.options?.strays : null) ?? [],
  );
</script>

{#if controls.mover && 'base' in controls.mover.stand && scene.figures[controls.mover.stand.base]?.place}
  <!-- A skirmisher who is picked to leave his tray has no stand of his own to mark. -->
  <Outline
    stand={controls.mover.stand}
    pose={controls.mover.pose}
    {scene}
    gap={0.05}
    kind="chosen"
  />
{/if}
{#if ghost && controls.mover}
  <Arrow from={controls.mover.pose.at} to={ghost.at} colour="#fff" dashed inset={0.3} />
{/if}
{#if drafted}
  <g opacity={pinned ? 1 : 0.72} data-ghost>
    <Pieces scene={drafted} profiles={context.brief.profiles} />
  </g>
{/if}
{#if ghost && pointing}
  <Outline
    stand={pointing.stand}
    pose={ghost}
    {scene}
    gap={0.1}
    kind={verdict?.order ? 'leash' : 'danger'}
  />
{/if}
{#if ghost && hand.knob}
  {const [x, y] = $derived(hand.knob)}
  <path
    d={segment(ghost.at, hand.knob)}
    stroke="#fff"
    stroke-width="0.05"
    stroke-dasharray="0.1 0.1"
  />
  <g transform="translate({x} {-y}) scale({KNOB_RADIUS})" data-knob>
    <circle r="1" fill="#f7c53b" stroke="#14171d" stroke-width="0.14" />
    <path
      d="M.5 0A.5 .5 0 1 1 .2 -.46M.05 -.72l.22 .28l-.32 .16"
      fill="none"
      stroke="#14171d"
      stroke-width="0.17"
    />
  </g>
{/if}
{#each strays as figure (figure)}
  <Outline
    stand={{ base: figure }}
    pose={poseAfter(context, drafted, figure)}
    {scene}
    gap={0.2}
    kind="danger"
  />
{/each}
