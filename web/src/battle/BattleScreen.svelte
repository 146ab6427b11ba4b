<!-- @component A battle: the bar, the table, and the panel beside or under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { say } from '../i18n/language.svelte';
  import Coach from './lessons/Coach.svelte';
  import Presence from './online/Presence.svelte';
  import { pressInReplay } from './replay/keys';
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
  import Later from '../ui/Later.svelte';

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
  <div class="top"><TopBar><Scoreboard /><Menu /></TopBar></div>
  <Notices />
  <main
    aria-busy={context.busy}
    class={{
      reading,
      hinted,
      lesson: context.now.lesson,
      wordy: hinted || over || context.replay.reviewing,
    }}
  >
    <h1 class="unseen">{say(context.brief.title)}</h1>
    <div class="arena">
      {#if context.isMission}
        <Later part={import('./mission/MissionLine.svelte')} />
      {/if}
      <div class="board"><Board /></div>
    </div>
    <Tools bind:reading />
    <div class="side">
      {#if context.now.lesson}<Coach lesson={context.now.lesson} />{/if}
      {#if context.now.clocks}
        <Later part={import('./online/Clocks.svelte')} {session} {told} />
      {/if}
      {#if context.brief.event && session.ticket.seat}
        <Later part={import('./online/EventNews.svelte')} event={context.brief.event} {session} />
      {/if}
      <Presence />
      {#if !context.now.lesson}<Opponent />{/if}
      {#if !context.now.lesson && context.partOf?.kind !== 'campaign'}<ChangedRules />{/if}
      <div class="orders card">
        {#if context.replay.reviewing}
          <Later part={import('./review/ReviewPanel.svelte')} />
        {:else if context.replay.active}
          <Later part={import('./replay/ReplayPanel.svelte')} />
        {:else if phase.phase === 'over'}
          <Result outcome={phase} />
        {:else if context.corrector}
          <Later
            part={import('./real-table/CorrectionPanel.svelte')}
            corrector={context.corrector}
          />
        {:else}
          <Orders />
        {/if}
      </div>
      <div class="log"><div class="card"><Log /></div></div>
    </div>
    <div class={['actions', { spare: context.replay.reviewing }]}>
      {#if context.replay.active}
        <Later part={import('./replay/Transport.svelte')} replay={context.replay} />
      {:else if phase.phase !== 'over'}<ActionBar />{/if}
    </div>
  </main>
</div>
{#if context.brief.real_table && context.brief.seats.length > 0}<Later
    part={import('./real-table/DiceDialog.svelte')}
  />{/if}

<style>
  /* Every layout leaves the table at least half of the screen. */
  .screen {
    position: relative;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    scrollbar-color: var(--raised-hover) transparent;
    --gap: 0.6rem;
    --column: clamp(min(21rem, 38vw), 26vw, 27rem);
  }

  .top {
    container: bar / inline-size;
  }

  main {
    display: grid;
    grid-row: 3;
    grid-template:
      'board tools' auto
      'board side' minmax(0, 1fr)
      'board actions' auto / minmax(0, 1fr) var(--column);
    gap: var(--gap);
    padding: var(--gap);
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
  }

  .orders {
    position: relative;
    overflow-y: auto;
  }

  .log {
    flex: 1 0 27dvh;
    container-type: size;
  }

  /* The coach, a review or a result has taken its room. */
  :is(.lesson, .wordy) .log {
    flex-basis: 0;
  }

  .log > .card {
    height: 100%;
    overflow: hidden;
  }

  .actions {
    grid-area: actions;
    container: actions / inline-size;
  }

  /* A small screen, either way up. */
  @media (max-aspect-ratio: 1/1), (max-height: 520px) {
    .screen {
      --gap: 0.35rem;
      --bar-height: 2.9rem;
      --table-radius: 0px;
    }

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

  /* Upright: the panel is under the table. */
  @media (max-aspect-ratio: 1/1), (max-height: 520px) and (max-width: 539px) {
    main {
      grid-template:
        'board' minmax(min-content, 1.65fr)
        'tools' auto
        'side' minmax(0, 1fr)
        'actions' auto / minmax(0, 1fr);
      padding-top: 0;
    }

    :is(.lesson, .wordy) {
      grid-template-rows: min-content auto minmax(0, 1fr) auto;
    }

    .arena {
      margin-inline: calc(-1 * var(--gap));
    }

    .board {
      min-height: 50.5dvh;
    }
  }

  /* An upright tablet has room for the log beside the orders. */
  @media (max-aspect-ratio: 1/1) and (min-width: 700px) {
    main:not(.lesson, .reading) .side {
      position: relative;
      padding-right: calc(42% + var(--gap));

      .log {
        position: absolute;
        inset: 0 0 0 58%;
      }
    }
  }

  /* With little height, the panel scrolls as one. */
  @media (max-aspect-ratio: 1/1) and (max-height: 720px), (max-height: 520px) {
    .screen {
      --bar-height: 2.5rem;
      --tool: 2.2rem;
    }

    .top :global(button) {
      min-height: 2.2rem;
    }

    .side {
      position: relative;
      overflow-y: auto;
    }

    .orders {
      flex: none;
      overflow: visible;
    }

    .side > :global([data-computer]) {
      order: 1;
    }

    /* A hint's words must fit whole. */
    .hinted > :global([role='group']),
    .hinted .side > :global([data-computer]) {
      display: none;
    }

    .hinted .orders {
      padding: 0.3rem 0.5rem;
      line-height: 1.25;
    }

    .reading .log {
      min-height: 100%;
      order: -1;
    }
  }

  /* A phone on its side: the bar heads the panel, and the table has all the height. */
  @media (max-height: 520px) and (min-width: 540px) {
    .screen {
      --column: min(22rem, 41vw);
    }

    .top {
      position: absolute;
      inset: auto 0 calc(100dvh - var(--bar-height)) auto;
      width: calc(var(--column) + 2 * var(--gap));
    }

    main {
      grid-template:
        'board .' var(--bar-height)
        'board tools' auto
        'board side' minmax(0, 1fr)
        'board actions' auto / minmax(0, 1fr) var(--column);
      padding: 0 var(--gap) 0 0;
    }

    .actions {
      padding-bottom: var(--gap);
    }

    /* A notice pushes the table down, and the bar goes back over both. */
    .screen:has(> :global(aside > *)) {
      .top {
        position: static;
        width: auto;
      }

      main {
        --bar-height: 0;
      }
    }
  }

  /* Half a phone: the panel and the buttons share the strip under the table. */
  @media (max-height: 520px) and (max-width: 539px) {
    main,
    main:is(.lesson, .wordy) {
      grid-template:
        'board board' min-content
        'side tools' auto
        'side actions' minmax(0, 1fr) / minmax(0, 1fr) 13rem;
    }

    .side {
      font-size: 0.9rem;
    }

    .actions {
      overflow-y: auto;
    }
  }

  /* With no room for a few lines, the log is left to screen readers and to its button. */
  @container (max-height: 5.5rem) {
    .log > .card {
      padding: 0;
      clip-path: inset(50%);
    }
  }
</style>
