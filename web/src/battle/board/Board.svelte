<!-- @component The table of a battle: what is on it, and the labels and buttons over it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Ghost } from '../../table/display';
  import { preference } from '../../table/preference.svelte';
  import Table from '../../table/Table.svelte';
  import PlanTags from '../advice/PlanTags.svelte';
  import { getBattleContext } from '../context.svelte';
  import Mark from '../lessons/Mark.svelte';
  import { MARK_RADIUS, wantedPress } from '../lessons/wanted';
  import { marksOf } from '../marks/all.svelte';
  import { KNOB_RADIUS } from '../ordering-hand.svelte';
  import Caption from './Caption.svelte';
  import { changedPieces, draftedScene } from './drafted';
  import DraftTags from './DraftTags.svelte';
  import Effects from './Effects.svelte';
  import OutOfView from './OutOfView.svelte';
  import PieceTags from './PieceTags.svelte';
  import UnitTags from './UnitTags.svelte';
  import ViewButtons from './ViewButtons.svelte';

  const context = getBattleContext();
  const marks = marksOf(context);
  const { profiles, mission } = $derived(context.brief);
  const { pinned, verdict } = $derived(context.controls.drafting);
  const { knob } = $derived(context.hand);
  const goal = $derived(wantedPress(context) === 'mark' && context.now.lesson?.task?.mark);
  const handles = $derived([
    ...(knob ? [{ at: knob, radius: KNOB_RADIUS }] : []),
    ...(goal ? [{ at: goal, radius: MARK_RADIUS }] : []),
  ]);
  const lifted = $derived((pinned && verdict?.changes?.figures.map(({ id }) => id)) || []);
  const starred = $derived(mission.goals.flatMap((it) => it.figures));

  const ghosts = $derived.by((): Ghost[] => {
    const drafted = draftedScene(context);
    const planned = context.plans.map(({ plan, kind }) => ({
      kind,
      scene: changedPieces(context.scene, plan.changes),
      opacity: kind === 'given' ? 0.5 : 0.8,
    }));
    if (!drafted) return planned;
    return [...planned, { kind: 'draft', scene: drafted, opacity: pinned ? 1 : 0.72 }];
  });

  /** What the buttons take of the table's top right corner. */
  let corner = $state<[number, number]>([0, 0]);
</script>

<Table
  bind:this={context.view}
  ground={context.ground}
  scene={context.scene}
  {profiles}
  marks={marks()}
  {ghosts}
  {lifted}
  {starred}
  motion={context.playback.motion}
  act={context.act}
  camera={context.camera}
  solid={preference.solid}
  hand={context.ruler ?? context.corrector ?? context.hand}
  {handles}
  label={t('table-label')}
>
  {#snippet tags()}
    <UnitTags />
    <PieceTags />
    <DraftTags />
    <PlanTags />
    <Effects />
    <Mark />
  {/snippet}
  <OutOfView {corner} />
  <ViewButtons bind:corner />
  <Caption />
</Table>
