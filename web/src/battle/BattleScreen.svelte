<!-- @component A battle: the bar, the table, and the panel beside or under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { say, t } from '../i18n/language.svelte';
  import Coach from './lessons/Coach.svelte';
  import Presence from './online/Presence.svelte';
  import CorrectionPanel from './real-table/CorrectionPanel.svelte';
  import DiceDialog from './real-table/DiceDialog.svelte';
  import { pressInReplay } from './replay/keys';
  import ReplayPanel from './replay/ReplayPanel.svelte';
  import Transport from './replay/Transport.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Board from './board/Board.svelte';
  import ChangedRules from './ChangedRules.svelte';
  import { BattleContext, setBattleContext } from './context.svelte';
  import { press } from './keys';
  import Menu from './Menu.svelte';
  import Notices from './Notices.svelte';
  import Opponent from './Opponent.svelte';
  import ActionBar from './panel/ActionBar.svelte';
  import Log from './panel/Log.svelte';
  import Orders from './panel/Orders.svelte';
  import Result from './panel/Result.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import type { Session, Told } from './session.svelte';
  import Tools from './Tools.svelte';

  let { session, told }: { session: Session; told: Told } = $props();

  const context = setBattleContext(
    new BattleContext(
      untrack(() => session),
      () => told,
    ),
  );
  const phase = $derived(context.scene.standing.phase);
  const { unit, drafting } = $derived(context.controls);
  const { pinned } = $derived(drafting);
  const hinted = $derived(!!context.hinting.plan);
  const over = $derived(phase.phase === 'over' && !context.replay.active);

  /** Whatever needs the panel takes it back from the log. */
  let reading = $derived.by(() => {
    void [
      unit,
      pinned,
      hinted,
      over,
      context.replay.reviewing,
      context.sender.problem,
      context.corrector,
    ];
    return false;
  });
</script>

<svelte:window
  onkeydown={(event) => pressInReplay(context.replay, event) || press(context, event)}
/>

<div class="screen">
  <TopBar><Scoreboard /><Menu /></TopBar>
  <Notices />
  <main
    aria-busy={context.busy}
    class={{
      reading,
      lesson: context.now.lesson,
      wordy: hinted || over || context.replay.reviewing,
    }}
  >
    <h1 class="unseen">{say(context.brief.title)}</h1>
    {#if context.now.lesson}<Coach lesson={context.now.lesson} />{/if}
    <div class="arena">
      {#if context.isMission}
        {#await import('./mission/MissionLine.svelte') then { default: MissionLine }}
          <MissionLine />
        {:catch}
          <p class="bad">{t('part-failed')}</p>
        {/await}
      {/if}
      <div class="board"><Board /></div>
    </div>
    <Tools bind:reading />
    <div class="side">
      <Presence />
      {#if !context.now.lesson}<Opponent /><ChangedRules />{/if}
      <div class="orders card">
        {#if context.replay.reviewing}
          {#await import('./review/ReviewPanel.svelte') then { default: ReviewPanel }}
            <ReviewPanel />
          {:catch}
            <p class="bad">{t('part-failed')}</p>
          {/await}
        {:else if context.replay.active}
          <ReplayPanel />
        {:else if phase.phase === 'over'}
          <Result outcome={phase} />
        {:else if context.corrector}
          <CorrectionPanel corrector={context.corrector} />
        {:else}
          <Orders />
        {/if}
      </div>
      <div class="log"><div class="card"><Log /></div></div>
    </div>
    <div class={['actions', { spare: context.replay.reviewing }]}>
      {#if context.replay.active}
        <Transport replay={context.replay} />
      {:else if phase.phase !== 'over'}<ActionBar />{/if}
    </div>
  </main>
</div>
{#if context.brief.real_table && context.brief.seats.length > 0}<DiceDialog />{/if}

<style>
  .screen {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    scrollbar-color: var(--raised-hover) transparent;
  }

  main {
    display: grid;
    grid-template:
      'board coach' auto
      'board tools' auto
      'board side' minmax(0, 1fr)
      'board actions' auto / minmax(0, 1fr) clamp(21rem, 25vw, 25rem);
    column-gap: var(--gap);
    padding: var(--gap);
    --gap: 0.6rem;
  }

  .arena {
    display: flex;
    flex-direction: column;
    grid-area: board;
  }

  .board {
    position: relative;
    flex: 1;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--gap);
    margin-block: var(--gap);
  }

  .orders {
    position: relative;
    overflow-y: auto;
  }

  .log {
    flex: 1 0 7.5rem;
    container-type: size;
  }

  /* The coach has taken its room. */
  .lesson .log {
    flex-basis: 0;
  }

  .log > .card {
    height: 100%;
    overflow: hidden;
  }

  .actions {
    grid-area: actions;
  }

  @media (max-aspect-ratio: 1/1) {
    main {
      grid-template:
        'coach' auto
        'board' minmax(0, 1.6fr)
        'tools' auto
        'side' minmax(0, 1fr)
        'actions' auto / minmax(0, 1fr);
      --gap: 0.35rem;
    }

    /* A hint, a review or a result takes from the table the room that its words need. */
    .wordy {
      grid-template-rows: auto minmax(34%, 1fr) auto minmax(28%, auto) auto;
    }

    .board {
      margin-bottom: var(--gap);
    }
  }

  @media (max-aspect-ratio: 1/1), (max-height: 520px) {
    .orders {
      padding: 0.6rem 0.75rem;
    }

    .log {
      flex-basis: 0;
    }

    /* The review needs the room, and its curve moves the replay. */
    .spare,
    .reading .orders {
      display: none;
    }
  }

  /* With no room for a few lines, the log is left to screen readers and to its button. */
  @container (max-height: 6.5rem) {
    .log > .card {
      padding: 0;
      clip-path: inset(50%);
    }
  }
</style>
