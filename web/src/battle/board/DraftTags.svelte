<!-- @component Beside the held stand: what the move costs, and why it cannot go where it is asked. -->
<script lang="ts">
  import { inches, roughInches, say, t } from '../../i18n/language.svelte';
  import { shortTurn } from '../../table/geometry';
  import { FIGURE_HEIGHT, halfOf } from '../../table/pieces';
  import Tag from '../../table/Tag.svelte';
  import { getBattleContext } from '../context.svelte';

  const context = getBattleContext();
  const { camera, controls } = context;
  const { ghost, pointing, verdict } = $derived(controls.drafting);
  // Behind the stand, clear of the knob and of whom it faces.
  const below = $derived(!!ghost && Math.abs(shortTurn(camera.lens.yaw, ghost.facing)) <= 90);
  // Stopping at the end of the move is too common to call an error.
  const refusal = $derived(
    verdict?.order && verdict.refusal?.code === 'too-far' ? null : verdict?.refusal,
  );
  // The panel says the same of a pinned charge, and the table around it is crowded.
  const settled = $derived(controls.drafting.pinned && !!verdict?.charge && !!verdict.order);
</script>

{#if ghost && pointing && verdict && (refusal || verdict.cost !== null || verdict.crowded_out > 0) && !settled}
  <Tag
    at={ghost.at}
    radius={halfOf(pointing.stand, context.scene) + 0.5}
    height={FIGURE_HEIGHT}
    rank={5}
    side={below ? 'below' : 'above'}
    tone={verdict.order && verdict.strays.length + verdict.crowded_out === 0 ? 'plain' : 'bad'}
  >
    {#if verdict.order && verdict.cost !== null && controls.mover}
      <p>
        {t('move-cost', { cost: roughInches(verdict.cost), speed: inches(controls.mover.speed) })}
      </p>
    {/if}
    {#if verdict.manner === 'shuffle'}
      <p class="why">{t('shuffle-cost-short')}</p>
    {:else if verdict.manner === 'withdrawal' && verdict.actions_left === 0}
      <p class="why">{t('withdrawal-cost-short')}</p>
    {/if}
    {#if verdict.parting_blow}
      {const { figure, wounds } = $derived(verdict.parting_blow)}
      <p class="why">
        {t('parting-blow', { figure: context.names.figure(figure), count: wounds })}
      </p>
    {/if}
    {#if verdict.crowded_out > 0}
      <p class="why">{t('crowds-out', { count: verdict.crowded_out })}</p>
    {/if}
    {#if refusal}<p class="why">{say(refusal.message)}</p>{/if}
    {#if verdict.strays.length > 0}<p class="why">
        {t('leaves-behind', { count: verdict.strays.length })}
      </p>{/if}
    {#if verdict.catches.length > 0}<p class="why good">
        {t('catches', { count: verdict.catches.length })}
      </p>{/if}
  </Tag>
{/if}

<style>
  .why {
    font-weight: 400;
  }
</style>
