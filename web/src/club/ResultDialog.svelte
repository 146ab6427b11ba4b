<!-- @component The organiser enters or corrects a result, or moves a game to a real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EventFeed } from '../api/event-feed.svelte';
  import { ofSide, SIDES } from '../api/sides';
  import type { EventCommand, EventView, Side } from '../api/types';
  import Dialog from '../ui/Dialog.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Problems from '../ui/Problems.svelte';
  import { Doing } from '../ui/doing.svelte';
  import { t } from './words';

  interface Props {
    feed: EventFeed;
    view: EventView;
    round: number;
    table: number;
    onclose: () => void;
  }

  let { feed, view, round, table, onclose }: Props = $props();

  const doing = new Doing();
  const game = $derived(view.rounds[round]?.tables[table]);
  const first = untrack(() => game?.result);
  const score = $state<[number, number]>(first ? [...first.score] : [0, 0]);
  /** It follows the score until he says otherwise: a side may resign while it is ahead. */
  let winner = $derived<Side | null>(
    first && score.every((it, index) => it === first.score[index])
      ? first.winner
      : score[0] === score[1]
        ? null
        : score[0] > score[1]
          ? 'red'
          : 'blue',
  );

  const nameOf = (side: Side): string => feed.nameOf(ofSide(game?.players ?? [-1, -1], side));

  async function send(command: EventCommand): Promise<void> {
    if (await doing.run(() => feed.command(command))) onclose();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void send({ do: 'score', round, table, result: { winner, score } });
  }
</script>

<Dialog title={t('club-table-of', { round: round + 1, table: table + 1 })} {onclose}>
  <form class="stack" onsubmit={save}>
    <div class="row">
      {#each SIDES as side, index (side)}
        <NumberField
          required
          label={t('club-score-of', { name: nameOf(side) })}
          min={0}
          max={9999}
          value={ofSide(score, side)}
          onchange={(it) => (score[index] = it)}
        />
      {/each}
    </div>
    <label class="field">
      <span class="dim small">{t('club-winner')}</span>
      <select bind:value={winner}>
        {#each SIDES as side (side)}<option value={side}>{nameOf(side)}</option>{/each}
        <option value={null}>{t('result-draw')}</option>
      </select>
    </label>
    <button class="primary">{t('club-save')}</button>
  </form>
  {#if game && round === view.rounds.length - 1}
    {#if game.result}
      <button onclick={() => send({ do: 'score', round, table, result: null })}>
        {t('club-reopen')}
      </button>
    {:else if !game.real || game.players.every((it) => view.players[it]?.has_phone)}
      <button onclick={() => send({ do: 'move', round, table, real: !game.real })}>
        {t(game.real ? 'club-move-to-phones' : 'club-move-to-table')}
      </button>
    {/if}
  {/if}
  <Problems problems={doing.problems} />
</Dialog>
