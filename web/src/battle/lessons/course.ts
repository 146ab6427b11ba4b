import { createBattle, fetchCatalog } from '../../api/http';
import type { Source } from '../../api/types';
import { pathTo } from '../online/links';
import { router } from '../../router.svelte';
import { keysAfter, recall, remember } from '../../storage/memory';

export function isPassed(lesson: string): boolean {
  return recall(`lesson:${lesson}`) !== null;
}

export function passedLessons(): string[] {
  return keysAfter('lesson:');
}

export function markPassed(lesson: string): void {
  remember(`lesson:${lesson}`, 'passed');
}

/** Opens a lesson, or with none a first battle against the computer. */
export async function begin(lesson: string | null, replace = false): Promise<void> {
  const from = lesson === null ? await firstBattle() : { lesson };
  const { id } = await createBattle({ from, players: ['person', { computer: 'squire' }] });
  router.go(pathTo(id), replace);
}

async function firstBattle(): Promise<Source> {
  const { scenarios, armies } = await fetchCatalog();
  const [red = '', blue = red] = armies.map(({ id }) => id);
  return { muster: { scenario: scenarios[0]?.id ?? '', armies: [red, blue] } };
}
