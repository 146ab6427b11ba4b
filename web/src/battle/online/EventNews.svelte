<!-- @component In a battle of a club's event: what its organiser has done, and the way to the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addressOf } from '../../address';
  import { EventFeed } from '../../api/event-feed.svelte';
  import { keepSeat, seatIn } from '../../api/seats';
  import { t } from '../../ui/sharing-words';
  import { CLUB_PATH } from '../../paths';
  import type { Session } from '../session.svelte';
  import { answerSummons } from './summons.svelte';

  let { event, session }: { event: string; session: Session } = $props();

  const seat = (): string | null => session.ticket.seat;
  const feed = untrack(() => new EventFeed(event, seat));
  answerSummons(feed, seat);

  // He may have come by a link to this battle alone.
  $effect(() => {
    const [own, isHis] = [seat(), typeof feed.view?.you === 'number'];
    if (own && isHis && untrack(() => seatIn(event)) !== own) untrack(() => keepSeat(event, own));
  });

  const tables = $derived(feed.view?.rounds.flatMap((it) => it.tables));
  const table = $derived(tables?.find((it) => it.battle === session.id));
</script>

{#if session.told?.now.turn && (table?.result || table?.real)}
  <p class="warning small" role="status">
    {t(table.result ? 'event-decided' : 'event-moved')}
    <a href={addressOf(`${CLUB_PATH}/${event}`)}>{t('back-to-event')}</a>
  </p>
{/if}
