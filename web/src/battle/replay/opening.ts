import { parameter } from '../../address';
import { createBattle } from '../../api/http';
import { pathTo } from '../online/links';
import { watch } from '../unstored';

/** Follows the path of a battle that should open in replay, at its start. */
export const FROM_THE_START = '?replay';

/** Makes a record file one of my battles, with the players that it had. Gives its replay's address. */
export async function replayOf(file: Blob): Promise<string> {
  const { id } = await createBattle({ from: { record: await file.text() } });
  return pathTo(id) + FROM_THE_START;
}

/** The same for a battle of the lab, which came `packed` in a link and is only watched. */
export async function labReplayOf(file: Blob, packed: string, study: string): Promise<string> {
  return `${pathTo(await watch(file, packed))}${FROM_THE_START}&${new URLSearchParams({ study })}`;
}

/** The study that the page was opened from; empty if that was a saved report. */
export function studyInAddress(): string | null {
  return parameter('study');
}
