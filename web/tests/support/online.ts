import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import { seriousFindings } from './axe';
import type { Game } from './game';
import { idle } from './table';
import { button, type Words } from './words';

/** From the first page to the waiting screen, playing red. Gives the invitation. */
export async function invite(host: Page, t: Words): Promise<string> {
  await host.getByLabel(t('opponent')).selectOption('guest');
  await button(host, t('invite-friend')).click();
  return host.getByLabel(t('invitation-link')).inputValue();
}

/** Red's page and blue's, each in a browser context of its own, deployed. */
export async function seatTwo(
  game: Game,
  t: Words,
  options?: BrowserContextOptions,
): Promise<[Page, Page]> {
  const host = await game.open('/', options);
  const guest = await game.open(await invite(host, t), options);
  await button(guest, t('take-seat')).click();
  await deploy([host, guest], t);
  return [host, guest];
}

export async function deploy(pages: [Page, Page], t: Words): Promise<void> {
  for (const page of pages) await button(page, t('deploy-for-me')).click();
  for (const page of pages) await page.locator('.round b').waitFor();
}

/** The page whose turn it is according to one that is up to date; none if the battle is over. */
export async function toAct([red, blue]: [Page, Page], asked = red): Promise<Page | null> {
  await idle(asked);
  const turn = await asked.locator('.prompt').getAttribute('data-turn');
  if (!turn) return null;
  const page = turn === 'red' ? red : blue;
  await page.waitForSelector('.screen:has(.prompt.mine) main[aria-busy="false"]');
  return page;
}

/** What every viewer should see alike: the log, the score and where each piece is. */
export function sightOf(page: Page): Promise<unknown> {
  return page.evaluate(() => ({
    log: document.querySelector('[role=log]')?.textContent,
    score: document.querySelector('.score')?.textContent,
    // Marks that follow a viewer's own pointer are placed with no scale.
    pieces: [...document.querySelectorAll('#table .live > * > g[transform*="scale("]')]
      .map((piece) => piece.getAttribute('transform'))
      .sort(),
  }));
}

export async function expectAgreement(source: Page, ...others: Page[]): Promise<unknown> {
  await idle(source);
  const sight = await sightOf(source);
  for (const page of others) await expect.poll(() => sightOf(page)).toEqual(sight);
  return sight;
}

/** Opens the menu at one of its links, and gives the link. */
export async function linkInMenu(page: Page, t: Words, name: string): Promise<string> {
  await button(page, t('menu')).click();
  await button(page, t(name)).click();
  return page.getByRole('textbox', { name: t(name) }).inputValue();
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await seriousFindings(page)).toEqual([]);
}
