<!-- @component A battle: the bar, the table, and the panel beside or under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { say, t } from '../i18n/language.svelte';
  import Coach from '../lessons/Coach.svelte';
  import Presence from '../online/Presence.svelte';
  import CorrectionPanel from '../real-table/CorrectionPanel.svelte';
  import DiceDialog from '../real-table/DiceDialog.svelte';
  import { pressInReplay } from '../replay/keys';
  import ReplayPanel from '../replay/ReplayPanel.svelte';
  import Transport from '../replay/Transport.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Board from './board/Board.svelte';
  import ChangedRules from './ChangedRules.svelte';
  import { Desk, setDesk } from './desk.svelte';
  import { press } from './keys';
  import Menu from './Menu.svelte';
  import Opponent from './Opponent.svelte';
  import ActionBar from './panel/ActionBar.svelte';
  import Log from './panel/Log.svelte';
  import Orders from './panel/Orders.svelte';
  import Result from './panel/Result.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import type { Session, Told } from './session.svelte';

  let { session, told }: { session: Session; told: Told } = $props();

  const desk = setDesk(
    new Desk(
      untrack(() => session),
      () => told,
    ),
  );
  const phase = $derived(desk.scene.standing.phase);
</script>

<svelte:window onkeydown={(event) => pressInReplay(desk.replay, event) || press(desk, event)} />

<div class="screen">
  <TopBar><Scoreboard /><Menu /></TopBar>
  <main aria-busy={desk.busy}>
    <h1 class="unseen">{say(desk.brief.title)}</h1>
    {#if desk.now.lesson}<Coach lesson={desk.now.lesson} />{/if}
    <div class="board"><Board /></div>
    <div class="side">
      <Presence />
      {#if !desk.now.lesson}<Opponent /><ChangedRules />{/if}
      <div class="orders card">
        {#if desk.replay.reviewing}
          {#await import('../review/ReviewPanel.svelte') then { default: ReviewPanel }}
            <ReviewPanel />
          {:catch}
            <p class="bad">{t('offline')}</p>
          {/await}
        {:else if desk.replay.active}
          <ReplayPanel />
        {:else if phase.phase === 'over'}<Result
            outcome={phase}
          />{:else if desk.corrector}<CorrectionPanel corrector={desk.corrector} />{:else}<Orders
          />{/if}
      </div>
      <div class="log card"><Log /></div>
    </div>
    <div class={['actions', { spare: desk.replay.reviewing }]}>
      {#if desk.replay.active}
        <Transport replay={desk.replay} />
      {:else if phase.phase !== 'over'}<ActionBar />{/if}
    </div>
  </main>
</div>
{#if desk.commander.diceWanted}<DiceDialog asked={desk.commander.diceWanted} />{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  main {
    display: grid;
    grid-template:
      'board side' minmax(0, 1fr)
      'board actions' auto / minmax(0, 1fr) clamp(19rem, 25vw, 25rem);
    gap: 0.6rem;
    padding: 0.6rem;
  }

  main:has(> :global(.coach)) {
    grid-template-areas: 'board coach' 'board side' 'board actions';
    grid-template-rows: auto minmax(0, 1fr) auto;

    @media (max-aspect-ratio: 1/1) {
      grid-template-areas: 'coach' 'board' 'side' 'actions';
      grid-template-rows: auto minmax(0, 1.3fr) minmax(0, 1fr) auto;
    }
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.6rem;
  }

  .orders {
    position: relative;
    overflow-y: auto;
  }

  .log {
    flex: 1 0 7.5rem;
    min-height: 0;
    overflow: hidden;
  }

  .actions {
    grid-area: actions;
  }

  @media (max-aspect-ratio: 1/1) {
    main {
      grid-template:
        'board' minmax(0, 1.55fr)
        'side' minmax(0, 1fr)
        'actions' auto / minmax(0, 1fr);
      gap: 0.4rem;
      padding: 0.3rem 0.3rem 0.5rem;
    }
  }

  @media (max-aspect-ratio: 1/1), (max-height: 520px) {
    .side {
      overflow-y: auto;
    }

    .orders {
      flex: none;
    }

    .log {
      flex-basis: 9rem;
    }

    /* The review needs the room, and its curve moves the replay. */
    .spare {
      display: none;
    }
  }
</style>
