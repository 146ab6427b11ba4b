<!-- @component The selected unit and all it can be ordered to do, or the units to choose from. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import HintCard from '../advice/HintCard.svelte';
  import Banner from '../../art/Banner.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { rankOf } from '../../table/pieces';
  import Problems from '../../ui/Problems.svelte';
  import { getBattleContext } from '../context.svelte';
  import DeedButtons from '../deeds/DeedButtons.svelte';
  import AttackOdds from './AttackOdds.svelte';
  import ClimbEditor from './ClimbEditor.svelte';
  import DraftNotes from './DraftNotes.svelte';
  import Manoeuvres from './Manoeuvres.svelte';
  import Members from './Members.svelte';
  import Readying from './Readying.svelte';
  import ReformEditor from './ReformEditor.svelte';
  import Roster from './Roster.svelte';

  const touch = new MediaQuery('pointer: coarse');
  const context = getBattleContext();
  const { controls, sender, playback } = context;
  const { options, drafting, mover } = $derived(controls);
  const { turn } = $derived(context.scene.standing);
  const unit = $derived(context.scene.units[controls.unit ?? -1]);
  const inspecting = $derived(!!unit && !playback.behind && !controls.ready.includes(unit.id));
  const edited = $derived(drafting.draft?.kind === 'order' ? drafting.draft.order : null);
  const isChoosing = $derived(!!options && !drafting.pinned && !context.hinting.plan);

  const hint = $derived.by(() => {
    if (!controls.myTurn) return unit || playback.behind ? null : 'hint-wait';
    if (!options) return context.now.activation ? 'hint-finish-first' : unit ? null : 'hint-select';
    if (drafting.pinned || context.hinting.plan) return null;
    if (controls.deploying) return context.brief.real_table ? 'hint-deploy-real' : 'hint-deploy';
    if (controls.placing) return 'hint-arrive';
    if (options.strays.length > 0 || context.now.prevailed) return null;
    if (controls.attack) return 'hint-attack';
    if (mover?.engaged) return 'hint-engaged';
    if (mover) return touch.current ? 'hint-move-touch' : 'hint-move';
    return controls.mayDoDeed ? 'hint-deed' : 'hint-done';
  });
</script>

<section class="stack" aria-label={t('orders')}>
  {#if unit}
    <!-- A hint names its unit itself. -->
    <div class={['row', { unseen: context.hinting.plan }]}>
      <h2 class="grow clamped">
        <Banner side={unit.side} rank={rankOf(context.scene, unit.id)} />
        {context.names.unit(unit.id)}
      </h2>
      {#if options?.activation}
        <span class="dim small">{t('actions-left', { count: options.activation.left })}</span>
      {/if}
    </div>
  {:else if context.brief.seats.length === 0}
    <h2>{t('watching')}</h2>
  {:else}
    <h2>
      {#if turn}<Emblem side={turn} />{/if}
      {t(controls.myTurn ? 'your-move' : 'their-move')}
    </h2>
  {/if}
  {#if context.session.undone}<p class="small" role="status">↶ {t('order-undone')}</p>{/if}
  {#if hint}<p class="how dim small">
      {t(hint, { shuffle: context.brief.rules.movement.shuffle })}
    </p>{/if}
  {#if isChoosing && context.now.prevailed}
    <p class="warning small" role="status">{t('prevailed')} <RuleBadge rule="H21" /></p>
  {/if}
  {#if isChoosing && options}<Readying {options} />{/if}
  <Problems problems={sender.problem ? [sender.problem] : []} />
  {#if context.hinting.offered}<HintCard />{/if}
  {#if options && edited?.order === 'reform'}
    <ReformEditor reform={edited} recallable={options.recallable} />
  {:else if options && edited?.order === 'climb'}
    <ClimbEditor climb={edited} climbs={options.climbs} />
  {/if}
  {#if drafting.pinned && drafting.verdict}<DraftNotes verdict={drafting.verdict} />{/if}
  {#if controls.deed}
    {#await import('../deeds/DeedEditor.svelte') then { default: DeedEditor }}
      {#if controls.deed}<DeedEditor attempt={controls.deed} />{/if}
    {:catch}
      <p class="bad">{t('part-failed')}</p>
    {/await}
  {:else if isChoosing && options?.deeds.length}
    <DeedButtons />
  {/if}
  {#if context.attack}<AttackOdds attack={context.attack} />{/if}
  {#if !context.hinting.plan}
    {#if options && !edited}<Manoeuvres {options} />{/if}
    {#if unit}<Members {unit} open={inspecting} />{/if}
    {#if controls.myTurn && !(options && context.now.activation) && !drafting.pinned}<Roster />{/if}
  {/if}
</section>

<style>
  /* Where only a few lines are in view, they are the odds and the buttons. */
  @media (max-aspect-ratio: 1/1) and (max-height: 720px), (max-height: 520px) {
    section {
      gap: 0.4rem;
    }

    section:has(:global(:is(select, .charge))) > .how {
      order: 1;
    }
  }
</style>
