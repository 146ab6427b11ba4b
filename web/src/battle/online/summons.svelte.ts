import type { EventFeed } from '../../api/event-feed.svelte';
import { keepSeat } from '../../api/seats';
import { router } from '../../router.svelte';
import { pathTo } from './links';

/** He is taken to each only once, so that he can go back and look at the standings. */
const visited: string[] = [];

export function goToBattle(battle: string, seat: string): void {
  keepSeat(battle, seat);
  if (router.path !== pathTo(battle)) router.go(pathTo(battle));
}

/** Takes a player to each new battle of his in an event. Call it while a component is being set up. */
export function answerSummons(feed: EventFeed, seat: () => string | null): void {
  $effect(() => {
    const [table, secret] = [feed.table, seat()];
    if (!table || !secret || table.real || table.result || visited.includes(table.battle)) return;
    visited.push(table.battle);
    goToBattle(table.battle, secret);
  });
}
