<!-- @component A question for the lab: first what is on trial, then the conditions of its battles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../address';
  import { problemsOf } from '../../api/problem';
  import type { Problem, RulesetReview } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { RULESET_PATH } from '../../paths';
  import { activeEdition } from '../../shelf/active-edition.svelte';
  import { offeredLevels } from '../../setup/levels';
  import { Asking } from '../../shelf/asking.svelte';
  import { unlined } from '../../shelf/files';
  import { editionAt } from '../../shelf/edition';
  import NumberField from '../../ui/NumberField.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { choicesOf } from '../choices';
  import { journal } from '../journal.svelte';
  import { knobsOf } from '../knobs';
  import { aboutRulesInUse, mended, usualBattles, type Question } from '../question';
  import { NO_CHANGES, type Stock } from '../stock';
  import Changes from './Changes.svelte';
  import Fields from './Fields.svelte';
  import KindPicker from './KindPicker.svelte';
  import Pick from './Pick.svelte';
  import Sweep from './Sweep.svelte';
  import Ticks from './Ticks.svelte';

  let { stock, first }: { stock: Stock; first: Question } = $props();

  const asked = $state(untrack(() => first));
  let problems = $state.raw<Problem[]>([]);

  const asking = new Asking<RulesetReview>('ruleset', () => ({
    rules: editionAt(asked.rules).rules ?? NO_CHANGES,
  }));
  const { kind } = $derived(asked);
  const { catalog, review } = $derived(stock);
  const knobs = $derived(knobsOf(asking.answer ?? review, editionAt(asked.rules).ruleset));
  const armies = $derived(choicesOf('army', catalog, asked.rules));
  const rulesets = $derived(choicesOf('ruleset', catalog));
  const scenarios = $derived(choicesOf('scenario', catalog, asked.rules));
  /** A question that was kept may have a level that is no longer offered. */
  const earlier = [...asked.bots, ...asked.levels];
  const levels = $derived(
    catalog.levels
      .filter((id) => offeredLevels(catalog.levels).includes(id) || earlier.includes(id))
      .map((id) => ({ id, name: t(`level-${id}`) })),
  );
  const keys = $derived({ change: asked.changes, sweep: [asked.sweep] }[kind as string] ?? []);
  /** Undefined until the number is typed over. */
  let typed = $state<number | undefined>(asked.battles ?? undefined);
  const battles = $derived(typed === undefined ? usualBattles(asked) : typed);

  // Another edition has other armies and scenarios.
  const edition = $derived(asked.rules);
  $effect.pre(() => {
    const rules = edition;
    untrack(() => Object.assign(asked, mended({ ...$state.snapshot(asked), rules }, catalog)));
  });

  /** The edition in use is what is on trial in a comparison of editions, and is played otherwise. */
  function pick(to: Question['kind']): void {
    const { id } = activeEdition;
    const isOnTrial = to === 'rulesets' && aboutRulesInUse().kind === to;
    if (isOnTrial && asked.rules === id) Object.assign(asked, aboutRulesInUse());
    else if (kind === 'rulesets' && !asked.rules && asked.otherRules === id) asked.rules = id;
    asked.kind = to;
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    journal
      .start({ ...$state.snapshot(asked), battles: typed ?? null })
      .catch((error) => (problems = unlined(problemsOf(error))));
  }
</script>

<form class="stack" aria-labelledby="own" onsubmit={start} oninput={() => (problems = [])}>
  <h2 id="own">{t('lab-own')}</h2>
  <div class="card stack">
    <KindPicker bind:kind={() => asked.kind, pick} />
    {#if kind === 'change'}
      <Changes {knobs} bind:changes={asked.changes} />
    {:else if kind === 'sweep'}
      <Sweep {knobs} bind:sweep={asked.sweep} />
    {:else if kind === 'rulesets'}
      <Fields>
        <Pick label={t('lab-other-rules')} choices={rulesets} bind:id={asked.otherRules} />
        <Pick label={t('lab-compared-with')} choices={rulesets} bind:id={asked.rules} />
      </Fields>
      {#if rulesets.length < 2}<a href={addressOf(RULESET_PATH)}>{t('lab-no-rulesets')}</a>{/if}
    {:else if kind === 'armies'}
      <Fields>
        <Pick label={t('lab-other-army')} choices={armies} bind:id={asked.otherArmy} />
        <Pick label={t('lab-compared-with')} choices={armies} bind:id={asked.armies[0]} />
        <Pick label={t('lab-opponent')} choices={armies} bind:id={asked.armies[1]} />
      </Fields>
    {:else if kind === 'series'}
      <Fields>
        <Pick label={t('army-red')} choices={armies} bind:id={asked.armies[0]} />
        <Pick label={t('lab-red-bot')} choices={levels} bind:id={asked.bots[0]} />
      </Fields>
      <Fields>
        <Pick label={t('army-blue')} choices={armies} bind:id={asked.armies[1]} />
        <Pick label={t('lab-blue-bot')} choices={levels} bind:id={asked.bots[1]} />
      </Fields>
    {:else if kind === 'army-tournament'}
      <Ticks label={t('lab-entrants')} choices={armies} bind:ids={asked.entrants} />
    {:else}
      <Ticks label={t('lab-entrants')} choices={levels} bind:ids={asked.levels} />
    {/if}
    {#if keys.some(({ key }) => key.startsWith('profiles.'))}
      <p class="dim small">{t('lab-profile-note')}</p>
    {/if}
    <hr />
    <Fields>
      {#if kind === 'change' || kind === 'rulesets' || kind === 'sweep'}
        <Pick label={t('lab-first-army')} choices={armies} bind:id={asked.armies[0]} />
        <Pick label={t('lab-second-army')} choices={armies} bind:id={asked.armies[1]} />
      {:else if kind === 'bot-tournament'}
        <Pick label={t('lab-one-army')} choices={armies} bind:id={asked.armies[0]} />
      {/if}
      <Pick label={t('scenario')} choices={scenarios} bind:id={asked.scenario} />
      {#if kind !== 'rulesets' && rulesets.length > 1}
        <Pick label={t('shelf-rules')} choices={rulesets} bind:id={asked.rules} />
      {/if}
    </Fields>
    <Fields>
      {#if kind !== 'series' && kind !== 'bot-tournament'}
        <Pick label={t('lab-bot')} choices={levels} bind:id={asked.bots[0]} />
      {/if}
      <NumberField
        required
        label={t('lab-battles')}
        min={1}
        max={2 ** 32 - 1}
        value={battles}
        onchange={(to) => (typed = to)}
      />
      <NumberField
        required
        label={t('lab-seed')}
        min={0}
        max={2 ** 32 - 1}
        value={asked.seed}
        onchange={(to) => (asked.seed = to)}
      />
    </Fields>
    <p class="dim small">{t('lab-battles-note')}</p>
    <Problems {problems} />
    <button class="primary">{t('lab-start')}</button>
  </div>
</form>

<style>
  hr {
    width: 100%;
    margin: 0.3rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .primary {
    min-height: 3rem;
    font-size: 1.15rem;
    font-weight: 800;
  }
</style>
