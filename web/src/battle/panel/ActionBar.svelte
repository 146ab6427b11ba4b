<!-- @component The buttons that commit, always in the same corner. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { distance } from '../../table/geometry';
  import { getDesk } from '../desk.svelte';
  import { wantedPress } from '../lessons/wanted';
  import { ofSide } from '../../api/sides';

  const desk = getDesk();
  const { commander, courier, playback, hinting } = desk;
  const { drafting, options } = $derived(commander);
  const { verdict, draft } = $derived(drafting);

  const deed = $derived.by(() => {
    if (draft?.kind === 'order') return draft.order.order;
    if (commander.deploying) return 'deploy';
    const [from, to] = [commander.mover?.pose.at, verdict?.to?.at];
    return from && to && distance(from, to) < 0.001 ? 'turn' : 'move';
  });
  const canUndo = $derived(desk.brief.seats.some((side) => ofSide(desk.now.undo, side)));
  const follows = $derived(!!verdict?.attack?.allowed && draft?.kind === 'placing');
  const spent = $derived(!!options?.activation?.taken && !commander.mover && !commander.attack);
  const wanted = $derived(wantedPress(desk));

  /** Whether a button stands out: as it usually would, unless a lesson wants one thing pressed. */
  const leads = (name: string, usually: boolean): boolean => (wanted ? wanted === name : usually);
</script>

<div class="bar">
  {#if playback.behind}
    <button class="grow" onclick={() => playback.skip()}>{t('skip')}</button>
  {:else if drafting.pinned}
    <button data-deed="cancel" onclick={() => drafting.set(null)}>{t('cancel')}</button>
    <button
      data-once
      class={['grow', { primary: leads('confirm', !follows) }]}
      disabled={!verdict?.order}
      onclick={() => commander.confirm()}
    >
      {t(`confirm-${deed}`)}
    </button>
    {#if follows}
      <button
        class={['grow', { primary: leads('confirm-and-attack', true) }]}
        onclick={() => commander.confirm(true)}
      >
        {t('confirm-and-attack')}
      </button>
    {/if}
  {:else if hinting.plan}
    <button onclick={() => hinting.dismiss()}>{t('advice-dismiss')}</button>
    <button class="primary grow" onclick={() => hinting.follow()}>{t('advice-follow')}</button>
  {:else if desk.brief.seats.length > 0}
    <button disabled={!canUndo} onclick={() => courier.send({ type: 'undo' })}>
      {t('undo')}
    </button>
    {#if desk.brief.real_table}
      <button class={{ 'primary grow': desk.corrector }} onclick={() => desk.toggleCorrecting()}>
        {t(desk.corrector ? 'correct-done' : 'correct')}
      </button>
    {/if}
    {#if commander.deploying}
      <button
        class="primary grow"
        disabled={!commander.myTurn}
        onclick={() => courier.send({ type: 'hurry' })}
      >
        {t('deploy-for-me')}
      </button>
    {:else if !desk.corrector}
      <button
        data-deed="finish"
        data-once
        class={['grow', { primary: leads('finish', spent) }]}
        disabled={!options}
        onclick={() => commander.finish()}
      >
        {t(options?.activation?.taken ? 'end-activation' : 'hold')}
      </button>
      {#if commander.attack}
        <button
          data-deed="roll"
          class={['grow', { primary: leads('roll', true) }]}
          onclick={() => commander.roll()}
        >
          {t('roll')}
        </button>
      {/if}
    {/if}
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  button {
    min-height: 2.9rem;
  }
</style>
