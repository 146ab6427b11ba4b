import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo, linksTo } from '../support/addresses';
import { useGame } from '../support/game';
import { install, startBattle, workerOf } from '../support/offline';
import { giveOrder, log, pointing, press } from '../support/player';
import { idle } from '../support/table';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

/** Words that show that a page has all that it waits for. */
const PAGES = {
  '/rules': 'Leaders and mustering',
  '/learn': 'The second rank',
  '/campaign': 'The Knight with the Lantern',
  '/workshop/armies': 'Crown',
  '/workshop/table': 'The table',
  '/workshop/rules': 'Bonus from a flank',
  '/workshop/lab': 'Marches',
};

/** A first visit whose long waits last until the test ends them, and the files that it is sent. */
async function firstVisit() {
  const start = game.log().length;
  const page = await game.open('/', {
    beforeScripts: () => {
      const wait = setTimeout;
      const held = (then: () => void, ms = 0) =>
        ms < 10_000 ? wait(then, ms) : addEventListener('long-after', then);
      Object.assign(window, { setTimeout: held });
    },
  });
  await button(page, t('start-battle')).waitFor();
  const sent = (): string[] =>
    [
      ...game
        .log()
        .slice(start)
        .matchAll(/([^/ ]*) HTTP\S+ 200/g),
    ].map(([, file = '']) => file);
  return { page, sent };
}

const installed = (page: Page) =>
  expect.poll(() => workerOf(page), { timeout: 60_000 }).toBeTruthy();
const isForLater = (file: string): boolean => /^(sw\.js|whole|LabPage)/.test(file);

test('the rest of the game comes after the first order, and no part of it comes twice', async () => {
  const { page, sent } = await firstVisit();
  await startBattle(page);
  expect(sent().filter(isForLater)).toEqual([]);

  await press(page, t('deploy-for-me'));
  await installed(page);
  const assets = await readdir(join(game.folder, 'assets'));
  expect(
    sent()
      .filter((it) => assets.includes(it))
      .sort(),
  ).toEqual(assets.sort());
});

test('a visitor who only stays gets it too', async () => {
  const { page, sent } = await firstVisit();
  expect(sent().filter(isForLater)).toEqual([]);
  await page.evaluate(() => dispatchEvent(new Event('long-after')));
  await installed(page);
});

test('after one visit, the battle goes on and every page opens with no network', async () => {
  const page = await game.open();
  await install(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.clearBrowserCache');

  await game.restart(async () => {
    await page.reload();
    const [hands, deeds] = [pointing(page, t, 'click'), { moves: 0, rolls: 0 }];
    while (deeds.moves < 2) await giveOrder(page, t, hands, deeds);
    await idle(page);
    const blue = page.locator('#table [data-tray][data-side=blue]');
    expect(await blue.count()).toBeGreaterThan(0);
    const before = await log(page);
    await page.reload();
    await idle(page);
    expect(await log(page)).toBe(before);

    for (const [door, words] of Object.entries(PAGES)) {
      await goTo(page, '/');
      await linksTo(page, `?${door}`).click();
      await page.reload();
      await page.locator('main', { hasText: words }).waitFor();
      expect(await page.getByRole('alert').allInnerTexts(), door).toEqual([]);
    }
  });
});

test('it can be installed, and opens at its own folder', async () => {
  const page = await game.open('/rules');
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: game.url, startUrl: game.url, scope: game.url });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('online play says what it needs, and a battle offers no links', async () => {
  const page = await game.open();
  await page.getByLabel(t('opponent')).selectOption('guest');
  await page.getByText(t('refused-needs-server')).waitFor();
  expect(await button(page, t('invite-friend')).isDisabled()).toBe(true);

  await page.getByLabel(t('opponent')).selectOption('person');
  await startBattle(page);
  await button(page, t('menu')).click();
  await button(page, t('fair-dice')).waitFor();
  for (const link of ['spectator-link', 'seat-link', 'lost-seat'])
    expect(await button(page, t(link)).count(), link).toBe(0);
});
