import { createBattle } from '../api/http';
import { FROM_THE_START } from './replay.svelte';

/** Makes a battle of a record file, and returns the address of its replay. */
export async function replayOf(file: Blob): Promise<string> {
  const from = { record: await file.text() };
  // With no computer in it, an unfinished battle stays where its record stops.
  const { id } = await createBattle({ from, players: ['person', 'person'] });
  return `/battle/${id}${FROM_THE_START}`;
}
