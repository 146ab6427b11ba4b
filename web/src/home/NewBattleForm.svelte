<!-- @component Who plays, with which armies, on which field. The defaults make a good first battle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../address';
  import { problemsOf } from '../api/problem';
  import type { Catalog, NewBattle, Problem, Side } from '../api/types';
  import { ofSide, SIDES } from '../api/sides';
  import { t } from '../i18n/language.svelte';
  import { CAMPAIGN_PATH, KIT_PATH, RULESET_PATH } from '../paths';
  import ArmyPicker from '../setup/ArmyPicker.svelte';
  import ClockPicker from '../setup/ClockPicker.svelte';
  import NameField from '../setup/NameField.svelte';
  import { offersOf, usualArmies } from '../setup/offers';
  import OpponentPicker from '../setup/OpponentPicker.svelte';
  import { ownName } from '../setup/own-name.svelte';
  import ScenarioPicker from '../setup/ScenarioPicker.svelte';
  import { canFace, contentOf, musterOf, playersFor, startBattle } from '../setup/start';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import EditionPicker from '../shelf/EditionPicker.svelte';
  import Problems from '../ui/Problems.svelte';
  import { brought, firstChoices, keepChoices } from './choices';

  /** It `leads` unless there is a battle to continue. */
  let { catalog, leads }: { catalog: Catalog; leads: boolean } = $props();

  /** The cheaper army's share of the dearer one's cost. */
  const EVEN_ENOUGH = 0.9;

  const { levels } = untrack(() => catalog);
  const edition = $derived(activeEdition.current);
  const scenarios = $derived(offersOf('scenario', catalog, edition));

  const first = untrack(() => firstChoices(catalog));
  let opponent = $state(first.opponent);
  let side = $state(first.side);
  let scenario = $state(first.scenario);
  let chosen = $state(first.armies);
  let ownFigures = $state(first.ownFigures);
  let minutes = $state<number | null>(null);
  let costs = $state<(number | undefined)[]>([]);
  let problems = $state<Problem[]>([]);

  const kit = $derived(
    `${KIT_PATH}?${new URLSearchParams({ scenario, red: chosen[0], blue: chosen[1] })}`,
  );
  const alone = $derived(opponent !== 'person');
  const players = $derived(playersFor(side, opponent));
  const unequal = $derived.by(() => {
    const [red, blue] = costs;
    if (opponent === 'guest' || red === undefined || blue === undefined) return null;
    return Math.min(red, blue) < EVEN_ENOUGH * Math.max(red, blue) ? { red, blue } : null;
  });

  let chosenIn = first.edition;
  $effect.pre(() => {
    if (activeEdition.id === chosenIn) return;
    const anew = untrack(() => firstChoices(catalog));
    [chosenIn, scenario, chosen, problems] = [anew.edition, anew.scenario, anew.armies, []];
  });

  const keep = (): void =>
    keepChoices({
      opponent,
      side,
      edition: activeEdition.id,
      scenario,
      armies: [...chosen],
      ownFigures,
    });
  $effect(keep);

  function takeScenario(id: string): void {
    [scenario, chosen] = [id, usualArmies(id, catalog, edition) ?? chosen];
  }

  /** His army goes along to the other side, unless the scenario gave each side its own. */
  function takeSide(other: Side): void {
    const areGiven = usualArmies(scenario, catalog, edition)?.join() === chosen.join();
    if (other !== side && !areGiven) chosen = [chosen[1], chosen[0]];
    side = other;
  }

  /** On a phone, the form is below the picture: someone who brought a file would not see it. */
  function showIfBrought(form: HTMLElement): void {
    if (untrack(() => brought(catalog, 'army') ?? brought(catalog, 'scenario')))
      form.scrollIntoView({ block: 'nearest' });
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const online = opponent === 'guest' && { name: ownName.typed, minutes };
    begin({ players, own_figures: ownFigures, ...online });
  }

  function begin(how: Omit<NewBattle, 'from'>): void {
    const muster = musterOf(contentOf('scenario', scenario), chosen);
    startBattle({ from: { muster }, ...how }).catch((error) => (problems = problemsOf(error)));
  }
</script>

<!-- A link within the page makes a new entry in the history. -->
<svelte:window onhashchange={keep} />

<form class="card stack" onsubmit={start} {@attach showIfBrought}>
  <button class={['start', { primary: leads }]} disabled={!canFace(opponent)}>
    {t(opponent === 'guest' ? 'invite-friend' : 'start-battle')}
  </button>
  <div class="row">
    <a class="button grow learn" href={addressOf('/learn')}>{t('learn')}</a>
    <a class="button grow learn" href={addressOf(CAMPAIGN_PATH)}>{t('campaign')}</a>
  </div>
  <Problems {problems} />
  {#if unequal}<p class="warning small" role="status">{t('armies-unequal', unequal)}</p>{/if}
  <EditionPicker>
    {#if activeEdition.id}<a href={addressOf(RULESET_PATH)}>{t('edition-edit')}</a>{/if}
  </EditionPicker>
  <OpponentPicker {levels} bind:opponent bind:side={() => side, takeSide} />
  {#each SIDES as it, index (it)}
    {#if players[index] !== 'guest'}
      <ArmyPicker
        side={it}
        {catalog}
        yours={alone && side === it}
        {edition}
        bind:id={() => ofSide(chosen, it), (id) => (chosen[index] = id)}
        onpoints={(points) => (costs[index] = points)}
      />
    {/if}
  {/each}
  {#if opponent === 'guest' && canFace(opponent)}
    <p class="dim small">{t('guest-picks')}</p>
    <NameField />
    <ClockPicker bind:minutes />
    <label class="allow small">
      <input type="checkbox" bind:checked={ownFigures} />
      {t('allow-own-figures')}
    </label>
  {/if}
  <ScenarioPicker offers={scenarios} bind:id={() => scenario, takeScenario} />
  <div class="row">
    <a class="button grow" href={addressOf(kit)}>{t('door-kit')}</a>
    <button type="button" class="grow" onclick={() => begin({ real_table: true })}>
      {t('at-real-table')}
    </button>
  </div>
</form>

<style>
  form {
    padding: 1.1rem;
  }

  .start {
    min-height: 3.5rem;
    font-size: 1.3rem;
    font-weight: 800;
  }

  .allow {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.5rem;
  }

  .learn {
    min-height: 3rem;
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--gold);
    font-size: 1.15rem;
  }
</style>
