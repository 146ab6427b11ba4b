<!-- @component The table of a battle: its pieces, with everything drawn under and over them. -->
<script lang="ts">
  import PlanMarks from '../advice/PlanMarks.svelte';
  import PlanTags from '../advice/PlanTags.svelte';
  import { t } from '../../i18n/language.svelte';
  import Mark from '../lessons/Mark.svelte';
  import CorrectionMarks from '../real-table/CorrectionMarks.svelte';
  import Pieces from '../../table/Pieces.svelte';
  import Table from '../../table/Table.svelte';
  import { getBattleContext } from '../context.svelte';
  import DeedMarks from '../deeds/DeedMarks.svelte';
  import Stars from '../mission/Stars.svelte';
  import Blows from './Blows.svelte';
  import Caption from './Caption.svelte';
  import DraftTags from './DraftTags.svelte';
  import Effects from './Effects.svelte';
  import Flights from './Flights.svelte';
  import Ghost from './Ghost.svelte';
  import GroundMarks from './GroundMarks.svelte';
  import Measures from './Measures.svelte';
  import OutOfView from './OutOfView.svelte';
  import PieceTags from './PieceTags.svelte';

  const context = getBattleContext();
  const { field, profiles, lore } = $derived(context.brief);
  const looks = $derived(Object.fromEntries(lore.terrain.map((it) => [it.words.key, it.look])));
  const { pinned, verdict } = $derived(context.controls.drafting);
  const lifted = $derived(pinned ? verdict?.changes?.figures.map(({ id }) => id) : []);
</script>

<Table
  {field}
  {looks}
  gates={context.scene.standing.gates}
  camera={context.camera}
  hand={context.ruler ?? context.corrector ?? context.hand}
  label={t('table-label')}
>
  <GroundMarks />
  <Measures />
  <Flights />
  <Pieces
    scene={context.scene}
    {profiles}
    objectives={field.objectives}
    motion={context.playback.motion}
    {lifted}
  />
  <Stars />
  {#each context.plans as shown (shown.kind)}<PlanMarks {...shown} />{/each}
  <Ghost />
  <Blows />
  {#if context.controls.deed}<DeedMarks attempt={context.controls.deed} />{/if}
  {#if context.corrector}<CorrectionMarks corrector={context.corrector} />{/if}
  {#snippet tags()}
    <PieceTags />
    <DraftTags />
    <PlanTags />
    <Effects />
    <Mark />
  {/snippet}
</Table>
<OutOfView />
<Caption />
