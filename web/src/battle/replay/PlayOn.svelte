<!-- @component Makes a new battle out of the first steps of this one. -->
<script lang="ts">
  import { fetchCatalog } from '../../api/http';
  import { problemsOf } from '../../api/problem';
  import type { Problem, Side } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../i18n/language.svelte';
  import OpponentPicker from '../../setup/OpponentPicker.svelte';
  import { usualLevel } from '../../setup/levels';
  import { canFace, playersFor, startBattle, type Opponent } from '../../setup/start';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';

  let { steps, onclose }: { steps: number; onclose: () => void } = $props();

  const context = getBattleContext();
  const { seats } = context.brief;

  let side = $state<Side>((seats.length === 1 ? seats[0] : context.scene.standing.turn) ?? 'red');
  let opponent = $state<Opponent>('squire');
  const catalog = fetchCatalog().then((it) => {
    const isLive = context.now.turn !== null && context.brief.players.includes('guest');
    opponent = isLive ? 'person' : usualLevel(it.levels);
    return it;
  });
  let problems = $state<Problem[]>([]);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const from = { branch: { battle: context.session.id, steps } };
    startBattle({ from, players: playersFor(side, opponent) }).catch(
      (error) => (problems = problemsOf(error)),
    );
  }
</script>

<Dialog title={t('play-on')} {onclose}>
  <p class="dim small">{t('play-on-about')}</p>
  {#await catalog then { levels }}
    <form class="stack" onsubmit={start}>
      <OpponentPicker {levels} bind:opponent bind:side armyOf={(it) => context.names.side(it)} />
      <Problems {problems} />
      <button class="primary" disabled={!canFace(opponent)}>{t('play-on-start')}</button>
    </form>
  {:catch error}
    <Problems problems={problemsOf(error)} />
  {/await}
</Dialog>
