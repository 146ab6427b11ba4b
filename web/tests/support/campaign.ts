import type { Page } from 'playwright-core';
import type { Journey } from '../../src/api/types';
import { press } from './player';
import { idle } from './table';
import { button, type Words } from './words';

/** Follows a link, and waits for the page behind it. */
export async function follow(page: Page, name: string): Promise<void> {
  await page.getByRole('link', { name, exact: true }).first().click();
  await idle(page);
}

/** From the first page to the first camp. */
export async function begin(page: Page, t: Words): Promise<void> {
  await page.getByRole('link', { name: t('campaign'), exact: true }).click();
  await press(page, t('campaign-begin'));
}

/** From a camp to its battle, hiring first if that is offered. */
export async function march(page: Page, t: Words): Promise<void> {
  const counted = page.locator('section[aria-labelledby=own][aria-busy=false]');
  await counted.waitFor();
  if (await button(page, t('campaign-steward')).isVisible())
    await press(page, t('campaign-steward'));
  await counted.waitFor();
  await button(page, t('campaign-march')).click();
  await page.locator('#table').waitFor();
  await idle(page);
}

/** Gives a battle up, and goes back to hear what came of it. */
export async function resign(page: Page, t: Words): Promise<void> {
  for (const name of ['menu', 'resign', 'resign-sure']) await button(page, t(name)).click();
  await page.locator('#result').waitFor();
  await follow(page, t('back-to-campaign'));
  await button(page, t('campaign-accept')).waitFor();
  await idle(page);
}

/** The first campaign that the browser keeps. */
export function journeyIn(page: Page): Promise<Journey> {
  return page.evaluate(() => JSON.parse(localStorage['brick-conquest:shelf:campaign:1'])[0].doc);
}
