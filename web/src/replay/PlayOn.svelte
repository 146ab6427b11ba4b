<!-- @component Makes a new battle out of the first steps of this one. -->
<script lang="ts">
  import { createBattle, fetchCatalog } from '../api/http';
  import { problemsOf } from '../api/problem';
  import type { Level, Player, Problem, Side } from '../api/types';
  import { getDesk } from '../battle/desk.svelte';
  import { SIDES } from '../battle/naming';
  import { t } from '../i18n/language.svelte';
  import { router } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';

  let { steps, onclose }: { steps: number; onclose: () => void } = $props();

  const desk = getDesk();
  const { seats } = desk.brief;

  let side = $state<Side>((seats.length === 1 ? seats[0] : desk.scene.standing.turn) ?? 'red');
  let opponent = $state<Level | 'person'>('squire');
  let problems = $state<Problem[]>([]);

  const playerOf = (it: Side): Player =>
    it === side || opponent === 'person' ? 'person' : { computer: opponent };

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const from = { branch: { battle: desk.session.id, steps } };
    createBattle({ from, players: [playerOf('red'), playerOf('blue')] }).then(
      ({ id }) => router.go(`/battle/${id}`),
      (error) => (problems = problemsOf(error)),
    );
  }
</script>

<Dialog title={t('play-on')} {onclose}>
  <p class="dim small">{t('play-on-about')}</p>
  {#await fetchCatalog() then { levels }}
    <form class="stack" onsubmit={start}>
      <label>
        <span class="dim small">{t('opponent')}</span>
        <select bind:value={opponent}>
          {#each levels as level (level)}<option value={level}>{t(`level-${level}`)}</option>{/each}
          <option value="person">{t('same-screen')}</option>
        </select>
      </label>
      {#if opponent !== 'person'}
        <label>
          <span class="dim small">{t('your-side')}</span>
          <select bind:value={side}>
            {#each SIDES as it (it)}
              <option value={it}>{desk.names.side(it)} · {t(`side-${it}`)}</option>
            {/each}
          </select>
        </label>
      {/if}
      <Problems {problems} />
      <button class="primary">{t('play-on-start')}</button>
    </form>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
