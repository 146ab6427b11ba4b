<!-- @component Starts a battle on the scenario, with its default armies or by way of the first page. -->
<script lang="ts">
  import { problemsOf } from '../../api/problem';
  import { SIDES } from '../../api/sides';
  import type { Problem, Side } from '../../api/types';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../router.svelte';
  import { musterOf, playersFor, startBattle, type Opponent } from '../../setup/start';
  import Dialog from '../../ui/Dialog.svelte';
  import Problems from '../../ui/Problems.svelte';
  import { getFreeTable } from '../free-table.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const freeTable = getFreeTable();
  const { sheet, scenario, armies } = $derived(freeTable);
  let problems = $state.raw<Problem[]>([]);

  function start(ids: [string, string], own: Side, opponent: Opponent, isReal = false): void {
    const muster = musterOf({ file: JSON.stringify(scenario) }, ids);
    startBattle({ from: { muster }, players: playersFor(own, opponent), real_table: isReal }).catch(
      (error) => (problems = problemsOf(error)),
    );
  }

  function chooseArmies(): void {
    sheet.keep();
    router.go(`/?scenario=${sheet.id}`);
  }
</script>

<Dialog title={t('referee-play-scenario')} {onclose}>
  {#if armies}
    {#each SIDES as side (side)}
      <button class={{ primary: side === 'red' }} onclick={() => start(armies, side, 'squire')}>
        {t('referee-play-as', { side })}
      </button>
    {/each}
    <button onclick={() => start(armies, 'red', 'person')}>{t('referee-play-two')}</button>
    <button onclick={() => start(armies, 'red', 'person', true)}>{t('at-real-table')}</button>
  {/if}
  <button onclick={chooseArmies}>{t('referee-play-choose')}</button>
  <Problems {problems} />
</Dialog>
