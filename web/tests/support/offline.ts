import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { press } from './player';
import { idle } from './table';
import { button, wordsIn } from './words';

const t = wordsIn('en');

/** From the first page to a battle against the computer, with no order given yet. */
export async function startBattle(page: Page): Promise<void> {
  await button(page, t('start-battle')).click();
  await idle(page);
}

/** The script of the service worker that answers for a page. */
export function workerOf(page: Page): Promise<string | undefined> {
  return page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
}

/** Starts a battle and gives its first order, and waits until the site is on the device. */
export async function install(page: Page): Promise<void> {
  await startBattle(page);
  await press(page, t('deploy-for-me'));
  const own = new URL('sw.js', page.url()).href;
  await expect.poll(() => workerOf(page), { timeout: 60_000 }).toBe(own);
}
