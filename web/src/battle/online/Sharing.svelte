<!-- @component The menu's links for other people and other devices, and the promise of the dice. -->
<script lang="ts">
  import { connection } from '#connection';
  import { isOwner } from '../../api/http';
  import { ofSide } from '../../api/sides';
  import type { Side } from '../../api/types';
  import { getBattleContext } from '../context.svelte';
  import { t } from '../../ui/sharing-words';
  import FairDice from './FairDice.svelte';
  import { pathTo } from './links';
  import SeatIssuer from './SeatIssuer.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';

  const context = getBattleContext();
  const { id, ticket } = context.session;
  const { takesGuests } = connection;

  const links = $derived([
    ...(takesGuests ? [{ name: 'spectator-link', path: pathTo(id) }] : []),
    ...(takesGuests && ticket.seat && context.brief.seats.length > 0
      ? [{ name: 'seat-link', path: pathTo(id, 'seat', ticket.seat) }]
      : []),
  ]);
  let owner = $state(false);
  void isOwner().then((it) => (owner = it));
  const others = $derived([
    ...(context.brief.commitment ? ['fair-dice'] : []),
    ...(owner && !context.brief.event ? ['lost-seat'] : []),
  ]);

  function isHeld(side: Side): boolean {
    const left = context.session.attendance?.left ?? [false, false];
    return typeof ofSide(context.brief.players, side) === 'string' && !ofSide(left, side);
  }

  /** A seat is put on screen only when asked for. */
  let shown = $state<string | null>(null);
</script>

{#if !context.now.lesson}
  <div class="row">
    {#each [...links.map(({ name }) => name), ...others] as name (name)}
      <button
        class="grow"
        aria-pressed={shown === name}
        onclick={() => (shown = shown === name ? null : name)}
      >
        {t(name)}
      </button>
    {/each}
  </div>
  {#each links.filter(({ name }) => name === shown) as { name, path } (name)}
    <p class="small">{t(`${name}-about`)}</p>
    <ShareLink label={t(name)} {path} />
  {/each}
  {#if shown === 'fair-dice'}<FairDice />{/if}
  {#if shown === 'lost-seat'}
    <SeatIssuer battle={{ ...context.brief, id, held: [isHeld('red'), isHeld('blue')] }} />
  {/if}
{/if}
