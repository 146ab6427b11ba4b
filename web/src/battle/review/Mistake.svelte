<!-- @component One costly order. Opened, it sets what was done beside what was better. -->
<script lang="ts">
  import PlanWords from '../advice/PlanWords.svelte';
  import { COLOURS } from '../advice/shown';
  import type { MistakeView } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { percent, t } from '../../i18n/language.svelte';

  interface Props {
    mistake: MistakeView;
    rank: number;
    open: boolean;
    onclick: () => void;
  }

  let { mistake, rank, open, onclick }: Props = $props();

  const { names } = getBattleContext();
  const [given, better] = $derived(mistake.chances);
  const lines = $derived([
    { kind: 'given', plan: mistake.given, chance: given },
    { kind: 'better', plan: mistake.better, chance: better },
  ] as const);

  function reveal(item: HTMLElement): void {
    if (open) item.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class="stack" {@attach reveal}>
  <button aria-expanded={open} {onclick}>
    <b class="rank" style:background={COLOURS.given}>{rank}</b>
    <span class="grow">
      {t('review-when', { round: mistake.round, unit: names.unit(mistake.given.unit) })}
    </span>
    <span class="cost small">
      {t('review-cost', { given: percent(given), better: percent(better) })}
    </span>
  </button>
  {#if open}
    {#each lines as { kind, plan, chance } (kind)}
      <div class={kind} style:border-color={COLOURS[kind]}>
        <h4 class="row small" style:color={COLOURS[kind]}>
          <span class="grow">{t(`review-${kind}`)}: {names.unit(plan.unit)}</span>
          {t('review-chance', { chance: percent(chance) })}
        </h4>
        <PlanWords {plan} />
      </div>
    {/each}
  {/if}
</li>

<style>
  button {
    gap: 0.5em;
    padding-inline: 0.5em;
    font-size: 0.93rem;
    text-align: left;
  }

  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .rank {
    flex: none;
    width: 1.4em;
    border-radius: 50%;
    color: var(--on-gold);
    line-height: 1.4;
    text-align: center;
  }

  .cost {
    font-weight: 400;
    white-space: nowrap;
  }

  div {
    padding-left: 0.7rem;
    border-left: 3px solid;
    font-size: 0.93rem;
  }

  .given {
    border-left-style: dashed;
  }

  h4 {
    margin: 0;
  }
</style>
