<!-- @component What the organiser does for one player. -->
<script lang="ts">
  import type { EventFeed } from '../api/event-feed.svelte';
  import type { EventView } from '../api/types';
  import { CLUB_PATH } from '../paths';
  import Dialog from '../ui/Dialog.svelte';
  import Problems from '../ui/Problems.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { Doing } from '../ui/doing.svelte';
  import { t } from './words';

  interface Props {
    feed: EventFeed;
    view: EventView;
    player: number;
    onclose: () => void;
  }

  let { feed, view, player, onclose }: Props = $props();

  const doing = new Doing();
  const dropped = $derived(view.players[player]?.dropped);
  let seat = $state<string | null>(null);

  async function issue(): Promise<void> {
    seat = await feed.command({ do: 'seat', player });
  }

  async function drop(): Promise<void> {
    await feed.command({ do: 'drop', player, dropped: !dropped });
    onclose();
  }
</script>

<Dialog title={feed.nameOf(player)} {onclose}>
  {#if seat}
    <p class="small">{t('club-seat-issued')}</p>
    <ShareLink bare label={t('seat-new-link')} path="{CLUB_PATH}/{feed.id}#seat={seat}" />
  {:else}
    <button onclick={() => doing.run(issue)}>{t('club-seat')}</button>
    <p class="dim small">{t('club-seat-about')}</p>
    <button onclick={() => doing.run(drop)}>{t(dropped ? 'club-take-back' : 'club-drop')}</button>
    {#if !dropped}<p class="dim small">{t('club-drop-about')}</p>{/if}
  {/if}
  <Problems problems={doing.problems} />
</Dialog>
