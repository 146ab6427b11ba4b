<!-- @component For the server's owner: the door, and every battle, to find the one whose link was lost. -->
<script lang="ts">
  import { fetchAllBattles } from '../api/http';
  import { problemsOf } from '../api/problem';
  import { SIDES } from '../api/sides';
  import type { Problem, Registered } from '../api/types';
  import { sideName } from '../battle/naming';
  import SeatIssuer from '../battle/online/SeatIssuer.svelte';
  import { say } from '../i18n/language.svelte';
  import { t } from '../ui/sharing-words';
  import Dialog from '../ui/Dialog.svelte';
  import Door from '../ui/Door.svelte';
  import Problems from '../ui/Problems.svelte';
  import { changedAt, opponentIn } from './listed';

  let battles = $state.raw<Registered[] | null>(null);
  let more = $state(false);
  let chosen = $state.raw<Registered | null>(null);
  let problems = $state<Problem[]>([]);

  async function load(before: Registered[]): Promise<void> {
    try {
      const page = await fetchAllBattles(before.length);
      [battles, more, problems] = [[...before, ...page.battles], page.more, []];
    } catch (error) {
      [battles, problems] = [before, problemsOf(error)];
    }
  }
</script>

{#snippet summary(battle: Registered)}
  <b>{SIDES.map((it) => sideName(battle, it)).join(' — ')}</b>
  <span class="small">
    {opponentIn(battle.players)} · {say(battle.title)} · {changedAt(battle.updated)}
  </span>
{/snippet}

<Door />
<button onclick={() => load([])}>{t('lost-seat')}</button>

{#if battles}
  <Dialog title={t('lost-seat')} onclose={() => (battles = chosen = null)}>
    {#if chosen}
      <p class="battle">{@render summary(chosen)}</p>
      <SeatIssuer battle={chosen} />
    {:else}
      <p class="small">{t(battles.length > 0 ? 'lost-seat-pick' : 'lost-seat-none')}</p>
      {#each battles as battle, index (index)}
        <button class="battle" onclick={() => (chosen = battle)}>{@render summary(battle)}</button>
      {/each}
      <Problems {problems} />
      {#if more}<button onclick={() => load(battles ?? [])}>{t('more-battles')}</button>{/if}
    {/if}
  </Dialog>
{/if}

<style>
  .battle {
    display: grid;
    justify-content: start;
    gap: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }

  span {
    font-weight: 400;
  }
</style>
