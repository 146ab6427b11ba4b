// Tabs, browsers, files and outages, none of which may cost a person his work or his place.
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { serverTest, useGame } from './support/game';
import { exportRecord, importRecord } from './support/records';
import { idle, PHONE, untilMyTurn } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('en');

const ARMIES = '/workshop/armies';

async function open(page: Page, text: string): Promise<void> {
  const file = { name: 'mine.toml', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').first().setInputFiles(file);
}

async function points(page: Page): Promise<string> {
  await idle(page);
  return page.locator('[data-gauge=points] b').innerText();
}

test('an undo leaves another tab’s work', async () => {
  const page = await game.open(ARMIES);
  await button(page, t('muster-new')).click();
  await page.getByLabel(t('muster-name')).fill('First');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('[data-profile=archer]').dragTo(other.locator('#slot-0-front-0'));
  await button(page, 'First rank, left: Archer').waitFor();
  await other.close();
  await button(page, t('muster-undo')).click();
  expect(await page.getByLabel(t('muster-name')).inputValue()).toBe(t('muster-new'));
  await button(page, 'First rank, left: Archer').waitFor();
});

serverTest('the builder outlasts the network', async () => {
  const page = await game.open(ARMIES);
  await button(page, t('muster-new')).click();
  await page.locator('[data-profile=archer]').dragTo(page.locator('#slot-0-front-0'));
  await button(page, 'First rank, left: Archer').waitFor();
  // The browser logs every request that fails.
  page.removeAllListeners('console');
  const alone = Number(await points(page));
  await page.context().setOffline(true);
  await page.locator('[data-profile=archer]').dragTo(page.locator('#slot-0-front-1'));
  await page.getByText(t('offline')).waitFor();
  await page.context().setOffline(false);
  await page.getByText(t('offline')).waitFor({ state: 'detached' });
  expect(Number(await points(page))).toBe(2 * alone);
});

test('an army under my own rules arrives the same, by link and by file', async () => {
  const page = await game.open('/workshop/rules');
  await open(page, 'format = 1\nprofiles = { swordsman = { points = 30 }, ogre = { points = 7 } }');
  await button(page, t('ruleset-use')).click();
  await goTo(page, ARMIES);
  await open(page, "format = 1\nname = 'Mine'\nunits = [{ front = ['swordsman', 'ogre'] }]");
  await button(page, t('muster-share')).click();
  const link = await page.getByRole('textbox', { name: t('muster-share-title') }).inputValue();
  await page.keyboard.press('Escape');
  const saving = page.waitForEvent('download');
  await button(page, t('shelf-save')).click();

  const friend = await game.open(link);
  await button(friend, t('muster-keep')).click();
  expect(await points(friend)).toBe('37');
  const first = friend.url();
  await open(friend, await readFile(await (await saving).path(), 'utf8'));
  await friend.waitForURL((url) => url.href !== first);
  expect(await points(friend)).toBe('37');
});

test('Blue keeps his army, Back keeps the form, and an import keeps the computer', async () => {
  const page = await game.open('/', PHONE);
  const mine = page.getByLabel(t('your-army'));
  const army = await mine.inputValue();
  await page.getByLabel(t('your-side')).selectOption('blue');
  expect(await mine.inputValue()).toBe(army);
  const [other] = await mine.selectOption({ index: 2 });
  await button(page, t('start-battle')).tap();
  await button(page, t('deploy-for-me')).waitFor();
  await page.goBack();
  expect(await mine.inputValue()).toBe(other);
  expect(await page.getByLabel(t('your-side')).inputValue()).toBe('blue');
  const resume = page.getByRole('button', { name: t('continue-battle') });
  for (const part of [resume, button(page, t('start-battle'))])
    expect((await part.boundingBox())?.y).toBeLessThan(600);

  await page.goForward();
  // As large as the record of a very long battle.
  await importRecord(page, t, (await exportRecord(page, t)).padEnd(5_000_000));
  await button(page, t('replay-leave')).tap();
  await button(page, t('deploy-for-me')).tap();
  await untilMyTurn(page);
  expect(await page.locator('.prompt').getAttribute('data-turn')).toBe('blue');
});
