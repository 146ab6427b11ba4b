<!-- @component Starts a battle from the position: who moves, against whom, and with whose dice. -->
<script lang="ts">
  import { problemsOf } from '../../api/problem';
  import type { Problem } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { SIDES } from '../../api/sides';
  import { t } from '../../i18n/language.svelte';
  import { startFromPosition } from '../../setup/start';
  import type { PositionDoc } from '../../shelf/docs';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const WAYS = ['typed', 'screen', 'computer'] as const;

  const freeTable = getFreeTable();
  const { turn = 'red', round = 1 } = $derived(freeTable.doc as PositionDoc);
  let problems = $state.raw<Problem[]>([]);
  let starting = $state(false);

  const set = (values: Partial<PositionDoc>): void =>
    freeTable.edit((it) => Object.assign(it, values));

  async function start(way: (typeof WAYS)[number]): Promise<void> {
    starting = true;
    try {
      await startFromPosition(JSON.stringify(freeTable.doc), {
        typedDice: way === 'typed',
        blue: way === 'computer' ? { computer: 'squire' } : 'person',
      });
    } catch (error) {
      [problems, starting] = [problemsOf(error), false];
    }
  }
</script>

<Dialog title={t('referee-play')} {onclose}>
  <div class="row" role="group" aria-label={t('referee-turn')}>
    <span>{t('referee-turn')}</span>
    {#each SIDES as side (side)}
      <button class="grow" aria-pressed={turn === side} onclick={() => set({ turn: side })}>
        <Emblem {side} />{freeTable.names.side(side)}
      </button>
    {/each}
  </div>
  <label class="row">
    <span>{t('round')}</span>
    <select bind:value={() => round, (picked) => set({ round: picked })}>
      {#each { length: freeTable.rules?.battle.rounds ?? 1 }, index (index)}
        <option value={index + 1}>{index + 1}</option>
      {/each}
    </select>
  </label>
  {#each WAYS as way (way)}
    <button
      class={['way', { primary: way === 'typed' }]}
      disabled={starting}
      onclick={() => start(way)}
    >
      {t(`referee-play-${way}`)}
      <span class="small">{t(`referee-play-${way}-about`)}</span>
    </button>
  {/each}
  <Problems {problems} />
</Dialog>

<style>
  .way {
    flex-direction: column;
    align-items: start;
    gap: 0.15rem;
    padding: 0.6rem 0.8rem;
    text-align: left;
  }

  .small {
    font-weight: 400;
  }
</style>
