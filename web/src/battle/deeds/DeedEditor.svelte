<!-- @component A deed before its dice: who does it to whom, what it does, and the odds. -->
<script lang="ts">
  import type { Attempt, Target } from '../../api/types';
  import { decimal, percent, say, t } from '../../i18n/language.svelte';
  import RuleBadge from '../../rules/RuleBadge.svelte';
  import LoreWords from '../../ui/LoreWords.svelte';
  import { getBattleContext } from '../context.svelte';
  import Histogram from '../panel/Histogram.svelte';
  import { sumOf } from '../panel/sums';
  import { aimDeed, doersOf, draftDeed, keyOfTarget, targetsOf } from './choosing';

  let { attempt }: { attempt: Attempt } = $props();

  const context = getBattleContext();
  const { controls, names } = context;
  const { figures, units } = $derived(context.scene);
  const ability = $derived(context.brief.lore.abilities[attempt.ability]);
  const does = $derived(ability?.deed?.does ?? 'harm');
  const isSpell = $derived(does === 'bless' || does === 'curse');
  const doers = $derived(doersOf(controls, attempt.ability));
  const uses = $derived(doers.find((it) => it.figure === attempt.figure)?.uses_left ?? null);
  const odds = $derived(controls.drafting.verdict?.deed);
  const expected = $derived(odds?.chances.reduce((sum, it, count) => sum + it * count, 0) ?? 0);

  const unitOf = (figure: number): number => figures[figure]?.unit ?? -1;
  const isFriend = (figure: number): boolean =>
    units[unitOf(figure)]?.side === units[unitOf(attempt.figure)]?.side;

  /** A spell falls on a whole unit, so that is one choice and not several. */
  function choiceOf(target: Target): string {
    return isSpell && 'figure' in target ? `unit-${unitOf(target.figure)}` : keyOfTarget(target);
  }

  function nameOf(target: Target): string {
    if ('area' in target) return say(context.terrainOf(target.area)?.words.name);
    const unit = names.unit(unitOf(target.figure));
    return isSpell ? unit : `${names.exactly(target.figure)} (${unit})`;
  }

  const legal = $derived(targetsOf(controls));
  const choices = $derived(new Map([...legal, attempt.target].map((it) => [choiceOf(it), it])));
</script>

<section class="stack" aria-label={say(ability?.words.name)}>
  <div class="row">
    <h3>✦ {say(ability?.words.name)}</h3>
    <span class="grow dim small">{uses === null ? '' : t('uses-left', { count: uses })}</span>
    <RuleBadge rule="H18" />
  </div>
  {#if legal.length === 0}
    <p class="small dim">{t('deed-no-target')}</p>
  {:else}
    <div class="aim small">
      {#if doers.length > 1}
        <select
          aria-label={t('deed-doer')}
          value={attempt.figure}
          onchange={({ currentTarget }) => {
            const doer = doers[currentTarget.selectedIndex];
            if (doer) draftDeed(controls, doer, attempt.target);
          }}
        >
          {#each doers as { figure } (figure)}
            <option value={figure}>{names.numbered(figure)}</option>
          {/each}
        </select>
      {:else}
        <span>{names.figure(attempt.figure)}</span>
      {/if}
      →
      <select
        aria-label={t('deed-target')}
        value={choiceOf(attempt.target)}
        onchange={({ currentTarget }) =>
          aimDeed(controls, choices.get(currentTarget.value) ?? attempt.target)}
      >
        {#each choices as [key, target] (key)}<option value={key}>{nameOf(target)}</option>{/each}
      </select>
    </div>
  {/if}
  {#if odds}
    {const friends = $derived(odds.fates.filter((it) => isFriend(it.figure)))}
    {#if friends.length > 0}
      <p class="warning small">
        {t('deed-hits-friends', { figures: names.list(friends.map((it) => it.figure)) })}
      </p>
    {/if}
    {#if isSpell || does === 'open'}
      <p class="small">{t('deed-works', { chance: percent(expected) })}</p>
    {:else}
      <p class="small">
        {t(does === 'heal' ? 'wounds-healed' : 'wounds-dealt', { expected: decimal(expected) })}
      </p>
      <Histogram chances={odds.chances} />
    {/if}
    <ul class="plain small">
      {#each odds.blows as blow (blow.aim.target)}
        {const { target } = $derived(blow.aim)}
        {const fate = $derived(odds.fates.find((it) => it.figure === target))}
        <li>
          <b class="needs">{blow.needs}+</b>
          <span class={{ bad: isFriend(target) }}>{names.numbered(target)}:</span>
          <span class="dim">
            {t('deed-fate', {
              wounded: percent(fate?.wounded ?? 0),
              killed: percent(fate?.killed ?? 0),
            })}
          </span>
          <span class="sum dim">{sumOf(blow)}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if ability}<p class="about dim"><LoreWords entry={ability.words} /></p>{/if}
</section>

<style>
  section {
    gap: 0.35rem;
  }

  h3 {
    color: var(--magic);
    font-size: 0.95rem;
  }

  .aim {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .aim select:last-child {
    flex: 1 1 0;
  }

  .aim > :first-child {
    max-width: 45%;
  }

  ul:empty {
    display: none;
  }

  .needs {
    float: right;
    font-size: 1rem;
  }

  .sum {
    display: block;
    font-size: 0.76rem;
  }

  .about {
    font-size: 0.8rem;
  }
</style>
