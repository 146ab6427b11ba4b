<!-- @component Both sides' chess clocks. The server keeps them; this only counts down from its word. -->
<script lang="ts">
  import { ofSide, SIDES } from '../../api/sides';
  import type { Side } from '../../api/types';
  import Emblem from '../../art/Emblem.svelte';
  import { t } from '../../i18n/language.svelte';
  import type { Session, Told } from '../session.svelte';

  let { session, told }: { session: Session; told: Told } = $props();

  const SHORT_MS = 60_000;

  const { clocks, turn, on_the_clock: timed } = $derived(told.now);
  const running = $derived(session.connected ? timed : null);
  const heard = $derived(clocks && performance.now());
  let now = $state(0);

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });

  function leftTo(side: Side): number {
    const spent = side === timed ? Math.max(0, now - (heard ?? 0)) : 0;
    return Math.max(0, ofSide(clocks?.left ?? [0, 0], side) - spent);
  }

  function written(ms: number): string {
    const seconds = Math.ceil(ms / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
</script>

<p class="clocks" role="timer" aria-label={t('clocks')}>
  {#each SIDES as side (side)}
    <b class={[side, { running: side === running, short: leftTo(side) < SHORT_MS }]}>
      <Emblem {side} />
      {written(leftTo(side))}
    </b>
    {#if side === 'red' && clocks?.paused && turn}<span class="small">
        {t('clocks-paused')}
      </span>{/if}
  {/each}
</p>

<style>
  .clocks {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  b {
    padding: 0 0.6em;
    border-radius: 6px;
    background: var(--bar);
    white-space: nowrap;
  }

  span {
    color: var(--gold);
  }

  .running {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .running.short {
    background: #7a1610;
    color: #fff;
  }
</style>
