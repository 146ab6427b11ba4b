<!-- @component Who plays, with which armies, on which field. The defaults make a good first battle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { createBattle } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Catalog, Level, Player, Problem, Side } from '../api/types';
  import { say, t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import Problems from '../ui/Problems.svelte';
  import ArmyPicker from './ArmyPicker.svelte';

  let { catalog }: { catalog: Catalog } = $props();

  const { scenarios, armies, levels } = untrack(() => catalog);

  let opponent = $state<Level | 'person' | 'guest'>('squire');
  let side = $state<Side>('red');
  let scenario = $state(scenarios[0]?.id ?? '');
  let chosen = $state<[string, string]>([armies[0]?.id ?? '', armies[1]?.id ?? '']);
  let problems = $state<Problem[]>([]);

  const alone = $derived(opponent !== 'person');

  function playerOf(colour: Side): Player {
    if (opponent === 'person' || colour === side) return 'person';
    return opponent === 'guest' ? opponent : { computer: opponent };
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      const from = { muster: { scenario, armies: chosen } };
      const { id } = await createBattle({ from, players: [playerOf('red'), playerOf('blue')] });
      router.go(`/battle/${id}`);
    } catch (error) {
      problems = problemsOf(error);
    }
  }
</script>

<form class="card stack" onsubmit={start}>
  <button class="primary start">
    {t(opponent === 'guest' ? 'invite-friend' : 'start-battle')}
  </button>
  <a class="button learn" href="/learn">{t('learn')}</a>
  <Problems {problems} />
  <div class="pair">
    <label>
      <span class="dim small">{t('opponent')}</span>
      <select bind:value={opponent}>
        {#each levels as level (level)}<option value={level}>{t(`level-${level}`)}</option>{/each}
        <option value="person">{t('same-screen')}</option>
        <option value="guest">{t('by-link')}</option>
      </select>
    </label>
    {#if alone}
      <label>
        <span class="dim small">{t('your-side')}</span>
        <select bind:value={side}>
          <option value="red">{t('side-red')}</option>
          <option value="blue">{t('side-blue')}</option>
        </select>
      </label>
    {/if}
  </div>
  {#if playerOf('red') !== 'guest'}
    <ArmyPicker side="red" {armies} yours={alone && side === 'red'} bind:id={chosen[0]} />
  {/if}
  {#if playerOf('blue') !== 'guest'}
    <ArmyPicker side="blue" {armies} yours={alone && side === 'blue'} bind:id={chosen[1]} />
  {/if}
  {#if opponent === 'guest'}<p class="dim small">{t('guest-picks')}</p>{/if}
  <label>
    <span class="dim small">{t('scenario')}</span>
    <select bind:value={scenario}>
      {#each scenarios as { id, name } (id)}<option value={id}>{say(name)}</option>{/each}
    </select>
  </label>
  <p class="dim small">{say(scenarios.find(({ id }) => id === scenario)?.about)}</p>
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

  .learn {
    min-height: 3rem;
    box-shadow: inset 0 0 0 2px var(--gold);
    color: var(--gold);
    font-size: 1.15rem;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }

  label {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  select {
    min-height: 2.4rem;
  }
</style>
