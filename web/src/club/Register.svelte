<!-- @component A player enters an event from his own device, or changes his army before it begins. -->
<script lang="ts">
  import { amendAddress } from '../address';
  import type { EventFeed } from '../api/event-feed.svelte';
  import { post } from '../api/http';
  import { inventSeat, keepSeat } from '../api/seats';
  import type { Content, EventView, Registration } from '../api/types';
  import { putSeatInAddress } from '../battle/online/links';
  import NameField from '../setup/NameField.svelte';
  import { ownName } from '../setup/own-name.svelte';
  import Entry from './Entry.svelte';
  import { t } from './words';

  interface Props {
    feed: EventFeed;
    view: EventView;
    seat: string | null;
    ondone?: () => void;
  }

  let { feed, view, seat = $bindable(), ondone }: Props = $props();

  let invented: string | undefined;

  async function enter(army: Content | null): Promise<void> {
    // A seat that is nobody's here may have been taken from him, and so is not used again.
    const own = (view.you === null ? null : seat) ?? (invented ??= inventSeat());
    // Kept before asking, so that a lost answer does not lose the place.
    if (!keepSeat(feed.id, (seat = own))) putSeatInAddress(own);
    const asked: Registration = { name: ownName.typed, seat: own, army };
    await post(`events/${feed.id}/register`, asked);
    amendAddress({ search: '' });
    await feed.refresh();
    ondone?.();
  }
</script>

<div class="stack">
  <Entry id={feed.id} {view} label={t(view.you === null ? 'club-enter' : 'club-save')} {enter}>
    <NameField required />
  </Entry>
  {#if view.you === null && view.rounds.length > 0}
    <p class="dim small">{t('club-lost-seat')}</p>
  {/if}
</div>
