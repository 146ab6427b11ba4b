import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { goTo } from './addresses';
import type { Game } from './game';

/** A page of the game that asks the server nothing and stores nothing. */
export const BARE_PAGE = '/workshop/armies/none';

/** A frozen file of tests/samples. */
export function sample(name: string): string {
  return readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
}

/** Opens a page in a browser whose storage holds these keys, given as the text of a JSON object. */
export async function openWithStorage(game: Game, path: string, storage: string): Promise<Page> {
  const page = await game.open(BARE_PAGE);
  await store(page, storage);
  await goTo(page, path);
  return page;
}

export async function store(page: Page, storage: string): Promise<void> {
  await page.evaluate((text) => void Object.assign(localStorage, JSON.parse(text)), storage);
}
