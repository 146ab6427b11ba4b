import { CAMPAIGN_PATH } from '../paths';
import { shelfOf } from '../shelf/shelf.svelte';

/** The page of the campaign that a battle is part of, if any. */
export function campaignOf(battle: string): string | undefined {
  const found = shelfOf('campaign').items.find(
    ({ doc: { stage, chronicle } }) =>
      (stage.at === 'battle' && stage.battle === battle) ||
      chronicle.some((it) => it.battle === battle),
  );
  return found && `${CAMPAIGN_PATH}/${found.id}`;
}
