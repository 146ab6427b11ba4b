<!-- @component An attack before its dice: each striker's target and number, why, and the odds. -->
<script lang="ts">
  import type { Aim, AttackView, BlowView, FigureId, Scene } from '../../api/types';
  import { decimal, inches, percent, say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import { aimsOf } from '../aims';
  import type { Naming } from '../naming';
  import Histogram from './Histogram.svelte';
  import { sumOf } from './sums';

  interface Props {
    attack: AttackView;
    /** The targets that may be picked instead. */
    open: Aim[];
    scene: Scene;
    names: Naming;
    onaim: (aims: Aim[]) => void;
  }

  let { attack, open, scene, names, onaim }: Props = $props();

  const aims = $derived(aimsOf(attack));
  const strikers = $derived([...new Set([...open, ...aims].map((aim) => aim.striker))]);
  const first = $derived(attack.blows[0]);
  const unitOf = (figure: FigureId): number => scene.figures[figure]?.unit ?? -1;
  const modifiers = $derived(attack.blows.flatMap((blow) => blow.modifiers));
  const rules = $derived([
    ...new Set([
      ...attack.blows.filter((it) => it.second_rank).map(() => 'A5' as const),
      ...modifiers.map((it) => it.rule),
    ]),
  ]);
  const abilities = $derived([
    ...new Set(modifiers.filter((it) => it.rule === 'H17').map((it) => say(it.label))),
  ]);
  const deadly = $derived(attack.odds.targets.filter((target) => target.killed > 0));

  function retarget(striker: FigureId, value: string): void {
    const others = aims.filter((aim) => aim.striker !== striker);
    onaim(value ? [...others, { striker, target: Number(value) }] : others);
  }

  function sum(blow: BlowView): string {
    const how = t(blow.second_rank ? 'blow-second-rank' : 'blow-reach', {
      kind: blow.kind,
      reach: inches(blow.reach),
    });
    return `${sumOf(blow)} · ${how}`;
  }
</script>

<section class="stack attack" aria-label={t('attack')}>
  {#if first}
    <h3>
      {t(attack.allowed ? 'attack-title' : 'attack-title-later', {
        kind: first.kind,
        arc: first.arc,
        unit: names.unit(unitOf(first.aim.target)),
      })}
    </h3>
  {/if}
  {#if abilities.length > 0}<p class="abilities small">✦ {abilities.join(' · ')}</p>{/if}
  <ul class="plain small">
    {#each strikers as striker (striker)}
      {const blow = $derived(attack.blows.find((it) => it.aim.striker === striker))}
      {const targets = $derived(
        open.filter((aim) => aim.striker === striker).map((aim) => aim.target),
      )}
      <li>
        <span class="who">{names.figure(striker)} →</span>
        {#if targets.length > 0}
          <select
            aria-label={t('target-of', { figure: names.exactly(striker) })}
            value={String(blow?.aim.target ?? '')}
            onchange={(event) => retarget(striker, event.currentTarget.value)}
          >
            {#each targets as target (target)}
              {const elsewhere = $derived(first && unitOf(target) !== unitOf(first.aim.target))}
              <option value={String(target)}>
                {names.exactly(target)}{elsewhere ? ` (${names.unit(unitOf(target))})` : ''}
              </option>
            {/each}
            {#if !blow || attack.blows.length > 1}<option value="">{t('hold-back')}</option>{/if}
          </select>
        {:else if blow}
          <span>{names.figure(blow.aim.target)}</span>
        {/if}
        {#if blow}
          <b>{blow.needs}+</b>
          <span class="sum dim">{sum(blow)}</span>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="row small">
    <span class="grow">{t('wounds-dealt', { expected: decimal(attack.odds.expected) })}</span>
    {#each rules.filter((rule) => rule !== 'H8') as rule (rule)}<RuleBadge {rule} />{/each}
  </div>
  {#each attack.defeats as { unit, losses, monster, rout } (unit)}
    <div class="defeat small">
      <span>
        {t('defeat', { unit: names.unit(unit), count: losses, monster: String(monster), rout })}
      </span><RuleBadge rule="H21" />
    </div>
  {/each}
  <Histogram chances={attack.odds.wounds} />
  {#if deadly.length > 0}
    <p class="small dim">
      {t('kill-chance')}
      {deadly.map((it) => `${names.figure(it.figure)} ${percent(it.killed)}`).join(', ')}
    </p>
  {/if}
</section>

<style>
  .attack {
    gap: 0.35rem;
  }

  /* Under the table there is room for little, so the odds come before their reasons. */
  @media (max-aspect-ratio: 1/1) {
    ul {
      order: 1;
    }
  }

  h3 {
    color: var(--gold);
    font-size: 0.95rem;
  }

  .defeat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4rem;
  }

  .abilities {
    color: var(--magic);
  }

  li {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr) auto;
    overflow-wrap: anywhere;
    align-items: center;
    gap: 0 0.4rem;
    margin-bottom: 0.25rem;
  }

  select {
    min-height: 1.6rem;
    padding-block: 0;
  }

  b {
    font-size: 1rem;
  }

  .sum {
    grid-column: 1 / -1;
    font-size: 0.76rem;
  }
</style>
