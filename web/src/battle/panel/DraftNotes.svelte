<!-- @component What the drafted order would cost and lead to, or why it is not allowed. -->
<script lang="ts">
  import type { Verdict } from '../../api/types';
  import { inches, roughInches, say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { getBattleContext } from '../context.svelte';
  import AreaWords from '../lore/AreaWords.svelte';
  import { MEETINGS } from './meetings';

  let { verdict }: { verdict: Verdict } = $props();

  const context = getBattleContext();
  const { controls, names } = context;
  const ground = $derived.by(() => {
    const { to, changes } = controls.drafting.verdict ?? {};
    if (!to || changes?.figures.some((it) => it.on_wall)) return [];
    return context.ground.areasAt(to.at).filter((it) => context.terrainOf(it)?.is_felt);
  });
  const repliers = $derived(new Set(verdict.replies.map((aim) => aim.striker)).size);
  const withdraws = $derived(verdict.manner === 'withdrawal' && verdict.actions_left === 0);
  const shuffle = $derived(context.brief.rules.movement.shuffle);
</script>

<div class="small notes" role="status">
  {#if verdict.order && verdict.cost !== null && controls.mover}
    <p>
      {#if verdict.charge}
        <b>
          {t(MEETINGS[verdict.charge.manner], {
            target: names.stand(verdict.charge.target),
            face: verdict.charge.face,
          })}
        </b> ·
      {/if}
      {t('move-cost', { cost: roughInches(verdict.cost), speed: inches(controls.mover.speed) })}
    </p>
  {/if}
  {#if withdraws || verdict.parting_blow}
    {const blow = $derived(verdict.parting_blow)}
    <p class="warning">
      {#if withdraws}{t('withdrawal-cost', { shuffle })}{/if}
      {#if blow}
        <b>{t('parting-blow', { figure: names.exactly(blow.figure), count: blow.wounds })}</b>
      {/if}
      <RuleBadge rule="H6" />
    </p>
  {/if}
  {#if verdict.manner === 'shuffle'}<p>{t('shuffle-cost')} <RuleBadge rule="H6" /></p>{/if}
  {#if verdict.crowded_out > 0}
    <p class="bad">{t('crowds-out', { count: verdict.crowded_out })} <RuleBadge rule="H1" /></p>
  {/if}
  {#if verdict.refusal}
    <p class={verdict.order ? 'dim' : 'bad'}>
      {say(verdict.refusal.message)}
      {#if verdict.order}{t('goes-as-far')}{/if}
      {#if verdict.refusal.rule}<RuleBadge rule={verdict.refusal.rule} />{/if}
    </p>
  {/if}
  {#if verdict.strays.length > 0}
    <p class="bad">
      {t(verdict.move_open ? 'strays-unless' : 'strays-will', {
        figures: names.list(verdict.strays),
        count: verdict.strays.length,
      })}
      <RuleBadge rule="A12" />
    </p>
  {/if}
  {#if verdict.catches.length > 0}
    <p class="good">
      {t('will-join', { figures: names.list(verdict.catches), count: verdict.catches.length })}
      <RuleBadge rule="A16" />
    </p>
  {/if}
  {#each ground as area (area)}<AreaWords {area} />{/each}
  {#if repliers > 0}<p class="dim">{t('replies', { count: repliers })}</p>{/if}
  {#if verdict.is_last && !withdraws}<p class="dim">{t('last-action')}</p>{/if}
  {#if verdict.order && controls.drafting.pointing && !verdict.charge}<p class="dim">
      {t('hint-pinned')}
    </p>{/if}
</div>

<style>
  .notes {
    display: grid;
    gap: 0.25rem;
  }
</style>
