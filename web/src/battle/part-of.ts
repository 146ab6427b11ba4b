import { CAMPAIGN_PATH, CLUB_PATH } from '../paths';
import { shelfOf } from '../shelf/shelf.svelte';

/** The campaign or the club's event that a battle is part of. */
export interface Whole {
  kind: 'campaign' | 'event';
  /** Of its page. */
  path: string;
}

export function wholeOf(battle: string, event: string | null): Whole | undefined {
  if (event) return { kind: 'event', path: `${CLUB_PATH}/${event}` };
  const found = shelfOf('campaign').items.find(
    ({ doc: { stage, chronicle } }) =>
      (stage.at === 'battle' && stage.battle === battle) ||
      chronicle.some((it) => it.battle === battle),
  );
  return found && { kind: 'campaign', path: `${CAMPAIGN_PATH}/${found.id}` };
}
