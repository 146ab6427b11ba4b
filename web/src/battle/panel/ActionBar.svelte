<!-- @component The buttons that commit, always in the same corner. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { distance } from '../../table/geometry';
  import { getBattleContext } from '../context.svelte';
  import { wantedPress } from '../lessons/wanted';
  import { ofSide } from '../../api/sides';

  const context = getBattleContext();
  const { controls, sender, playback, hinting } = context;
  const { drafting, options } = $derived(controls);
  const { verdict, draft } = $derived(drafting);

  const confirming = $derived.by(() => {
    const deed = context.brief.lore.abilities[controls.deed?.ability ?? -1]?.deed;
    if (deed && (deed.does === 'harm' || deed.needs > 1)) return 'roll';
    if (draft?.kind === 'order') return `confirm-${draft.order.order}`;
    if (controls.placing) return 'confirm-deploy';
    const [from, to] = [controls.mover?.pose.at, verdict?.to?.at];
    return from && to && distance(from, to) < 0.001 ? 'confirm-turn' : 'confirm-move';
  });
  const canUndo = $derived(context.brief.seats.some((side) => ofSide(context.now.undo, side)));
  const follows = $derived(!!verdict?.attack?.allowed && draft?.kind === 'placing');
  const spent = $derived(
    !!options?.activation?.taken && !controls.mover && !controls.attack && !controls.mayDoDeed,
  );
  const wanted = $derived(wantedPress(context));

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
      onclick={() => controls.confirm()}
    >
      {t(confirming)}
    </button>
    {#if follows}
      <button
        class={['grow', { primary: leads('confirm-and-attack', true) }]}
        onclick={() => controls.confirm(true)}
      >
        {t('confirm-and-attack')}
      </button>
    {/if}
  {:else if hinting.plan}
    <button onclick={() => hinting.dismiss()}>{t('advice-dismiss')}</button>
    <button class="primary grow" onclick={() => hinting.follow()}>{t('advice-follow')}</button>
  {:else if context.brief.seats.length > 0}
    <button disabled={!canUndo} onclick={() => sender.send({ type: 'undo' })}>
      {t('undo')}
    </button>
    {#if context.brief.real_table}
      <button
        class={{ 'primary grow': context.corrector }}
        onclick={() => context.toggleCorrecting()}
      >
        {t(context.corrector ? 'correct-done' : 'correct')}
      </button>
    {/if}
    {#if controls.deploying && !context.brief.real_table}
      <button
        class="primary grow"
        disabled={!controls.myTurn}
        onclick={() => sender.send({ type: 'hurry' })}
      >
        {t('deploy-for-me')}
      </button>
    {:else if controls.placing || controls.deploying}
      <button class="primary grow" disabled={!controls.placing} onclick={() => controls.turn(0)}>
        {t('bring-on')}
      </button>
    {:else if !context.corrector}
      <button
        data-deed="finish"
        data-once
        class={['grow', { primary: leads('finish', spent) }]}
        disabled={!options}
        onclick={() => controls.finish()}
      >
        {t(options?.activation?.taken ? 'end-activation' : 'hold')}
      </button>
      {#if controls.attack}
        <button
          data-deed="roll"
          class={['grow', { primary: leads('roll', true) }]}
          onclick={() => controls.roll()}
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

  /* A narrow screen has no height for a second row, so the words wrap instead. */
  @container actions (15rem < width < 26rem) {
    .bar {
      flex-wrap: nowrap;
      gap: 0.3rem;
    }

    button {
      padding: 0.1em 0.6em;
      line-height: 1.1;
    }
  }

  @media (max-height: 600px) {
    button {
      min-height: 2.6rem;
      font-size: 0.9rem;
    }
  }
</style>
