<!-- @component One battle of an event as it stands, for the projector. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { EventTable, EventView } from '../api/types';
  import Clocks from '../battle/online/Clocks.svelte';
  import { Session } from '../battle/session.svelte';
  import { sceneAfter } from '../battle/story';
  import { Ground, looksOf } from '../table/ground';
  import Pieces from '../table/Pieces.svelte';
  import Terrain from '../table/Terrain.svelte';
  import Versus from './Versus.svelte';
  import { t } from './words';

  let { view, table, number }: { view: EventView; table: EventTable; number: number } = $props();

  const session = untrack(() => (table.real ? null : new Session(table.battle)));
  onDestroy(() => session?.close());

  const told = $derived(session?.told);
  const brief = $derived(told?.brief);
  const scene = $derived(told && sceneAfter(told.start, told.beats, told.beats.length));
  const gates = $derived(JSON.stringify(scene?.standing.gates ?? []));
  const ground = $derived(brief && new Ground(brief.field, looksOf(brief.lore), JSON.parse(gates)));

  const stage = $derived.by(() => {
    if (table.result) return t('battle-over');
    if (table.real) return t('club-real');
    const round = scene?.standing.round;
    return round ? `${t('round')} ${round}/${brief?.rules.battle.rounds}` : t('club-deploying');
  });
</script>

<section class="card" data-table={number}>
  <p class="dim">{t('club-table', { table: number })} · {stage}</p>
  <Versus {view} {table} score={scene?.standing.score} />
  {#if session && told?.now.clocks && !table.result}<Clocks {session} {told} />{/if}
  {#if ground && scene && brief}
    <svg viewBox="0 {-ground.depth} {ground.width} {ground.depth}" aria-hidden="true">
      <Terrain {ground} />
      <Pieces {scene} profiles={brief.profiles} objectives={ground.flags} />
    </svg>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    min-height: 0;
    padding: 0.4em 0.6em 0.6em;
    overflow: hidden;
    container-type: inline-size;
  }

  section > :global(.versus) {
    flex: none;
  }

  /* Side by side, neither name would be readable. */
  @container (max-width: 22em) {
    section > :global(.versus) {
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0 0.4em;
      line-height: 1.2;
    }

    section > :global(.versus > b) {
      grid-row: span 2;
    }

    section > :global(.versus > span.blue) {
      text-align: left;
    }
  }

  p {
    font-size: 0.8em;
  }

  svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }
</style>
