<!-- @component The selected thing: how to move it, what it can do, and its numbers. -->
<script lang="ts">
  import type { Pose, Thing } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import { isStand } from '../beside';
  import { focusTable } from '../../table/keys';
  import GoalPanel from '../mission/GoalPanel.svelte';
  import TroopPanel from '../mission/TroopPanel.svelte';
  import { isRound } from '../shapes';
  import { shapeOf } from '../things';
  import AreaPanel from './AreaPanel.svelte';
  import Beside from './Beside.svelte';
  import UnitPanel from './UnitPanel.svelte';

  /** A goal or a troop with no zone has no pose. */
  let { thing, pose }: { thing: Thing; pose: Pose | undefined } = $props();

  const freeTable = getFreeTable();
  const { doc, scenario } = $derived(freeTable);
  const { list, index } = $derived(thing);
  const side = $derived(thing.side ?? freeTable.scene.units[freeTable.unit ?? -1]?.side);
  const [shape, turns] = $derived([shapeOf(doc, thing), !!pose && !isRound(doc, thing)]);
  const sizes = $derived(turns ? (['width', 'depth'] as const) : (['radius'] as const));
  const area = $derived(list === 'areas' && doc.areas?.[index]);
  const goal = $derived(list === 'goals' && side && scenario[side]?.goals?.[index]);
  const troop = $derived(list === 'troops' && side && scenario[side]?.troops?.[index]);
  const hint = $derived(isStand(thing) ? 'stand' : shape ? 'shape' : 'terrain');

  function resize(key: string, size: number): void {
    freeTable.edit((it) => Object.assign(shapeOf(it, thing) ?? {}, { [key]: size }));
  }

  function leave(act: () => void): void {
    act();
    focusTable();
  }
</script>

{#snippet inches(key: string, value: number, onchange: (to: number) => void)}
  <NumberField required step="any" lazy label={t(`referee-${key}`)} {value} {onchange} />
{/snippet}

<div class="row head">
  <h2 class={['grow clamped', side]}>{freeTable.nameOf(thing)}</h2>
  {#if pose}
    <IconButton
      label={t('referee-move')}
      icon="M10 2v16M2 10h16M7.5 4.5L10 2l2.5 2.5M7.5 15.5L10 18l2.5-2.5M4.5 7.5L2 10l2.5 2.5M15.5 7.5L18 10l-2.5 2.5"
      pressed={freeTable.moving}
      onclick={() => (freeTable.moving = !freeTable.moving)}
    />
  {/if}
  {#if turns}
    <IconButton
      label={t('turn-left')}
      icon="M4 8a6.5 6.5 0 1 1 0 5M3.5 3.5V8H8"
      onclick={() => freeTable.turn(-45)}
    />
    <IconButton
      label={t('turn-right')}
      icon="M16 8a6.5 6.5 0 1 0 0 5M16.5 3.5V8H12"
      onclick={() => freeTable.turn(45)}
    />
  {/if}
  <IconButton
    label={t('referee-deselect')}
    icon="M5 5l10 10M15 5L5 15"
    onclick={() => leave(() => freeTable.select(null))}
  />
</div>
{#if pose && freeTable.moving}
  <p class="warning small" role="status">
    {t(`referee-hint-${hint}`)}
  </p>
{/if}
{#if area}<AreaPanel {area} {index} />{/if}
{#if goal && side}<GoalPanel {goal} {side} {index} />{/if}
{#if troop && side}<TroopPanel {troop} {side} {index} />{/if}
{#if freeTable.unit !== undefined}<UnitPanel unit={freeTable.unit} />{/if}
{#if isStand(thing) && freeTable.pieces.length > 1}<Beside {thing} />{/if}
{#if pose}
  {#if goal || troop}<h3>{t('referee-its-zone')}</h3>{/if}
  <div class="row">
    {@render inches('x', pose.at[0], (x) => freeTable.move({ at: [x, pose.at[1]] }))}
    {@render inches('y', pose.at[1], (y) => freeTable.move({ at: [pose.at[0], y] }))}
    {#if turns}
      <NumberField
        required
        lazy
        label={t('referee-facing')}
        value={pose.facing}
        onchange={(facing) => freeTable.move({ facing })}
      />
    {/if}
  </div>
{/if}
{#if shape}
  <div class="row">
    {#each sizes as key (key)}
      {@render inches(key, shape[key] ?? 0, (it) => resize(key, it))}
    {/each}
  </div>
{/if}
<button
  class="bad"
  onclick={() =>
    leave(() =>
      freeTable.remove(
        freeTable.unit === undefined ? thing : { list: 'units', index: freeTable.unit },
      ),
    )}
>
  {t(
    isStand(thing) || troop
      ? 'referee-remove-unit'
      : goal
        ? 'referee-remove-goal'
        : 'referee-remove',
  )}
</button>

<style>
  .head {
    position: sticky;
    top: -0.6rem;
    z-index: 1;
    margin-block: -0.3rem;
    padding-block: 0.3rem;
    background: var(--card);
    flex-wrap: nowrap;
    gap: 0.25rem;
  }

  h2 {
    min-width: 0;
    font-size: 1.05rem;
    line-height: 1.15;
  }
</style>
