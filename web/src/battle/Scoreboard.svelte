<!-- @component The round, the score and whose turn it is. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import { t } from '../i18n/language.svelte';
  import { getBattleContext } from './context.svelte';
  import { ofSide } from '../api/sides';

  const context = getBattleContext();
  const { phase, round, turn, score } = $derived(context.scene.standing);

  /** Only where the last round makes them worth more. */
  const flags = $derived.by(() => {
    const { flag_points: points, field } = context.brief;
    const [usual = 0, last = 0] = points.slice(-2);
    if (field.objectives.length === 0 || last <= usual || !turn) return null;
    const now = points[round - 1] ?? 0;
    return t(round < points.length ? 'flags-worth' : 'flags-worth-now', { now, last });
  });

  const prompt = $derived.by(() => {
    if (!context.session.connected) return t('reconnecting');
    if (context.replay.active) return t('replay');
    if (!turn) return t('battle-over');
    const args = { side: context.names.side(turn), count: ofSide(context.now.to_act, turn) };
    if (!context.controls.myTurn) return t('turn-other', args);
    const whose = context.brief.seats.length > 1 ? 'side' : 'you';
    return t(phase.phase === 'deployment' ? `deploy-${whose}` : `turn-${whose}`, args);
  });
</script>

<svelte:head><title>{prompt} · Brick Conquest</title></svelte:head>

<p class="round">
  {#if round > 0}
    <span class="word">{t('round')}</span> <b>{round}</b>/{context.brief.rules.battle.rounds}
  {/if}
</p>
<div class="points">
  <p class="score">
    <span class="red">
      <Emblem side="red" /> <span class="name">{context.names.side('red')}</span>
      {score[0]}
    </span>
    :
    <span class="blue">
      {score[1]} <span class="name">{context.names.side('blue')}</span>
      <Emblem side="blue" />
    </span>
  </p>
  {#if flags}<p class="flags">{flags}</p>{/if}
</div>
<p class={['prompt', { mine: context.controls.myTurn }]} role="status" data-turn={turn}>
  {#if turn}<Emblem side={turn} />{/if}
  {prompt}
</p>

<style>
  p {
    white-space: nowrap;
  }

  .round:empty {
    display: none;
  }

  .score {
    font-size: 1.05rem;
    font-weight: 700;
  }

  .flags {
    color: var(--dim);
    font-size: 0.7rem;
    line-height: 1.1;
    white-space: normal;
  }

  .name {
    display: inline-block;
    max-width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
  }

  .prompt {
    flex: 1;
    overflow: hidden;
    color: var(--dim);
    text-overflow: ellipsis;
  }

  .mine {
    color: var(--gold);
    font-weight: 600;
  }

  @container bar (max-width: 760px) {
    .points {
      flex: 1;
    }

    .name,
    .prompt {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  @container bar (max-width: 440px) {
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
