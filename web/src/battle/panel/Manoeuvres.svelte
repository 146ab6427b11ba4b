<!-- @component Buttons for every order other than a plain move or an attack. -->
<script lang="ts">
  import type { ChargeView, Options } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { keyOf } from '../../table/pieces';
  import { getBattleContext } from '../context.svelte';
  import { MEETINGS } from './meetings';

  let { options }: { options: Options } = $props();

  const context = getBattleContext();
  const { controls, names } = context;
  const { drafting, mover } = $derived(controls);
  const moving = $derived(context.now.activation !== null && context.now.activation.moved !== 0);
  const isWithdrawal = (charge: ChargeView): boolean => charge.manner === 'withdrawal';
  const charges = $derived(
    (drafting.pinned ? [] : (mover?.charges ?? [])).toSorted(
      (a, b) => +isWithdrawal(a) - +isWithdrawal(b),
    ),
  );
  /** One way up and one way down; the editor offers the other faces. */
  const climbs = $derived(
    [true, false].flatMap((up) => options.climbs.find((it) => it.up === up) ?? []),
  );
</script>

{#if options.strays.length > 0 && !drafting.pinned}
  <p class="bad small" role="alert">
    {t('strays-now', { figures: names.list(options.strays), count: options.strays.length })}
    <RuleBadge rule="A12" />
  </p>
{/if}
{#if options.movers.length > 1 && !drafting.pinned}
  <label class="row small">
    <span class="dim">{t('who-moves')}</span>
    <select
      class="grow"
      value={mover && keyOf(mover.stand)}
      onchange={(event) =>
        controls.select(options.unit, options.movers[event.currentTarget.selectedIndex]?.stand)}
    >
      {#each options.movers as { stand } (keyOf(stand))}
        <option value={keyOf(stand)}>
          {'tray' in stand ? t('whole-tray') : names.stand(stand)}
        </option>
      {/each}
    </select>
  </label>
{/if}
<div class="row small">
  {#if controls.held && !(drafting.pinned && drafting.verdict?.charge)}
    <button aria-label={t('turn-left')} title={t('turn-left')} onclick={() => controls.turn(-45)}>
      ↺ 45°
    </button>
    <button
      data-deed="turn"
      aria-label={t('turn-right')}
      title={t('turn-right')}
      onclick={() => controls.turn(45)}
    >
      ↻ 45°
    </button>
  {/if}
  {#if !drafting.pinned}
    {#if options.reform}
      {const reform = $derived(options.reform)}
      <button
        data-deed="reform"
        onclick={() => drafting.set({ kind: 'order', order: { order: 'reform', ...reform } })}
      >
        {t('reform')}
      </button>
    {/if}
    {#each climbs as { climb, up } (up)}
      <button
        data-deed="climb"
        onclick={() => drafting.set({ kind: 'order', order: { order: 'climb', ...climb } })}
      >
        {t(up ? 'climb-up' : 'climb-down')}
      </button>
    {/each}
    {#if moving}
      <button onclick={() => controls.give({ order: 'end-move', unit: options.unit })}>
        {t('end-move')}
      </button>
    {/if}
  {/if}
  {#each charges as charge (keyOf(charge.target) + charge.face)}
    {#if charge === charges.find(isWithdrawal)}
      <p class="cost dim">
        {t('withdrawal-cost', { shuffle: context.brief.rules.movement.shuffle })}
        <RuleBadge rule="H6" />
      </p>
    {/if}
    <button class={{ charge: !isWithdrawal(charge) }} onclick={() => controls.charge(charge)}>
      {t(MEETINGS[charge.manner], { target: names.stand(charge.target), face: charge.face })}
    </button>
  {/each}
</div>

<style>
  .row:not(:has(*)) {
    display: none;
  }

  .cost {
    width: 100%;
  }

  .charge {
    color: var(--gold);
  }
</style>
