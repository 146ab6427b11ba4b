<!-- @component One goal: its sentence, and the keys that fit its kind. -->
<script lang="ts">
  import { ofSide } from '../../api/sides';
  import type { GoalDoc, GoalKind, Name, Side } from '../../api/types';
  import { say, t } from '../../i18n/language.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { getFreeTable } from '../free-table.svelte';
  import NameField from '../panel/NameField.svelte';
  import { addTo, enemyOf } from './forces';
  import { counterTo, fitted, GOAL_KINDS, reward, subjectOf, wins } from './goals';
  import { isSingled } from './singling';
  import WhoPicks, { type Who } from './WhoPicks.svelte';

  let { goal, side, index }: { goal: GoalDoc; side: Side; index: number } = $props();

  const freeTable = getFreeTable();
  const { scenario, field } = $derived(freeTable);
  const worded = $derived(ofSide(freeTable.goals, side)[index]);
  const who = $derived(goal.who ?? []);
  const counter = $derived.by(() => {
    const wanted = counterTo(goal);
    const place = (it?: GoalDoc | null): string => JSON.stringify([it?.kind, it?.zone?.at]);
    return scenario[enemyOf(side)]?.goals?.some((it) => place(it) === place(wanted))
      ? null
      : wanted;
  });
  let picking = $state(false);

  function set(values: Partial<GoalDoc>): void {
    freeTable.editMission((doc) => Object.assign(doc[side]?.goals?.[index] ?? {}, values));
  }

  function setKind(kind: GoalKind): void {
    set(fitted({ ...goal, kind }, side, field));
    picking = kind === 'escort' && who.length === 0;
  }

  function include(pick: Who): void {
    freeTable.editMission((doc) =>
      Object.assign(doc[side]?.goals?.[index] ?? {}, { who: [...new Set([...who, pick(doc)])] }),
    );
    picking = false;
  }

  function exclude(tag: string): void {
    set({ who: who.length > 1 ? who.filter((it) => it !== tag) : undefined });
  }

  function renameFigure(key: string, name: Name | undefined): void {
    if (!name) return;
    freeTable.edit((doc) => {
      Object.assign(doc.profiles?.[key] ?? {}, { name });
      Object.assign(doc.tags ?? {}, { [key]: name });
    });
  }
</script>

<p class="callout" role="status">{say(worded?.sentence)}</p>
{#if counter}
  <button
    class="small"
    onclick={() =>
      freeTable.editMission((doc) => freeTable.select(addTo(doc, enemyOf(side), 'goals', counter)))}
  >
    {t(`referee-counter-${counter.kind}`, { side: enemyOf(side) })}
  </button>
{/if}
<div class="row" role="group" aria-label={t('referee-who')}>
  <span class="dim small">{t('referee-who')}</span>
  {#each who as tag, rank (rank)}
    {const name = $derived(say(freeTable.tags.find(([key]) => key === tag)?.[1]) || tag)}
    <button
      class="small"
      aria-label={t('referee-unpick', { figure: name })}
      onclick={() => exclude(tag)}
    >
      {name} ✕
    </button>
  {:else}
    <span class="small">{t('referee-who-anyone')}</span>
  {/each}
  <button class="small" onclick={() => (picking = true)}>{t('referee-who-pick')}</button>
</div>
{#each who.filter((it) => isSingled(scenario, it)) as key, rank (rank)}
  <NameField
    label={t('referee-who-name')}
    name={scenario.tags?.[key]}
    onchange={(name) => renameFigure(key, name)}
  />
{/each}
<div class="row numbers">
  <NumberField
    lazy
    label={t(worded?.takes_all ? 'referee-count-of-all' : 'referee-count')}
    min={1}
    max={255}
    usual={worded?.takes_all ? null : 1}
    value={goal.count}
    onchange={(count) => set({ count })}
  />
  {#if goal.kind !== 'slay'}
    <NumberField
      lazy
      label={t('referee-from-round')}
      min={1}
      max={freeTable.rounds}
      usual={worded?.from_round}
      value={goal.round}
      onchange={(round) => set({ round })}
    />
  {/if}
  <NumberField
    lazy
    label={t('referee-goal-points')}
    min={0}
    max={255}
    usual={0}
    value={goal.points}
    onchange={(points) => set(reward(wins(goal), points))}
  />
</div>
<label class="row switch">
  <input
    type="checkbox"
    bind:checked={() => wins(goal), (on) => set(reward(on, on ? goal.points : goal.points || 1))}
  />
  {t('referee-goal-wins')}
</label>
<label class="field">
  <span class="dim small">{t('referee-goal-kind')}</span>
  <select bind:value={() => goal.kind, setKind}>
    {#each GOAL_KINDS as kind (kind)}<option value={kind}>
        {t(`referee-goal-${kind}`)}
      </option>{/each}
  </select>
</label>
<NameField label={t('referee-name')} name={goal.name} onchange={(name) => set({ name })} />
{#if picking}
  <Dialog title={t('referee-who')} onclose={() => (picking = false)}>
    <WhoPicks side={subjectOf(goal.kind, side)} onpick={include} />
  </Dialog>
{/if}

<style>
  .numbers {
    align-items: end;
  }

  .switch {
    min-height: 2.4rem;
  }
</style>
