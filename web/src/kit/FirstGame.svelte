<!-- @component A child's first game: its one sheet, and the same game on screen. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { Muster } from '../api/types';
  import { playersFor, startBattle, type Opponent } from '../setup/start';
  import Sheets from '../shelf/Sheets.svelte';
  import { Doing } from '../ui/doing.svelte';
  import Problems from '../ui/Problems.svelte';
  import { t } from './words';

  const OPPONENTS: Opponent[] = ['page', 'person'];
  const doing = new Doing();

  async function play(opponent: Opponent): Promise<void> {
    const muster = await post<Muster>('kit/first-muster', null);
    await startBattle({ from: { muster }, players: playersFor('red', opponent) });
  }
</script>

<Sheets title={t('kit-first')} path="kit/first-sheet" request={(press) => press}>
  <div class="row">
    <span class="dim">{t('kit-on-screen')}</span>
    {#each OPPONENTS as it (it)}
      <button class="grow" onclick={() => doing.run(() => play(it))}>{t(`kit-play-${it}`)}</button>
    {/each}
  </div>
  <Problems problems={doing.problems} />
</Sheets>
