<!-- @component What a mission may add for a side: a goal of each kind, or a deployment zone. -->
<script lang="ts">
  import type { GoalKind, Side, Thing } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import type { ScenarioDoc } from '../../shelf/docs';
  import { getFreeTable } from '../free-table.svelte';
  import { addTo, atEdge } from './forces';
  import { fitted, GOAL_KINDS, subjectOf } from './goals';
  import { isSingled } from './singling';
  import WhoPicks, { type Who } from './WhoPicks.svelte';

  let { side, onadd }: { side: Side; onadd: (put: (doc: ScenarioDoc) => Thing) => void } = $props();

  const freeTable = getFreeTable();
  /** The kind of goal that waits to be told whom it is about. */
  let asking = $state<GoalKind | null>(null);

  function addGoal(kind: GoalKind, who?: Who): void {
    onadd((doc) => {
      const tag = who?.(doc);
      const about = tag && { who: [tag], count: isSingled(doc, tag) ? 1 : undefined };
      const goal = { kind, ...about, points: kind === 'hold' ? 1 : undefined };
      return addTo(doc, side, 'goals', fitted(goal, side, freeTable.field));
    });
  }

  function addZone(): void {
    const { field, rules } = freeTable;
    const zone = atEdge(field, side, field.width / 2, rules?.battle.deployment ?? 6);
    onadd((doc) => addTo(doc, side, 'zones', zone));
  }
</script>

{#snippet choice(message: string, onclick: () => void)}
  <button class="choice" {onclick}>
    {t(message)}
    <span class="small dim">{t(`${message}-about`)}</span>
  </button>
{/snippet}

{#if asking}
  {const kind = $derived(asking)}
  <div class="row">
    <button aria-label={t('referee-other-goal')} onclick={() => (asking = null)}>←</button>
    <b class="grow">{t(`referee-goal-${kind}-whom`)}</b>
    {#if kind === 'slay'}
      <button onclick={() => addGoal(kind)}>{t('referee-who-army')}</button>
    {/if}
  </div>
  <WhoPicks side={subjectOf(kind, side)} onpick={(who) => addGoal(kind, who)} />
{:else}
  {#each GOAL_KINDS as kind (kind)}
    {@render choice(`referee-goal-${kind}`, () =>
      kind === 'escort' || kind === 'slay' ? (asking = kind) : addGoal(kind),
    )}
  {/each}
  {@render choice('referee-zones', addZone)}
{/if}

<style>
  .choice {
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    padding: 0.45rem 0.8rem;
    text-align: left;
  }

  .small {
    font-weight: 400;
  }
</style>
