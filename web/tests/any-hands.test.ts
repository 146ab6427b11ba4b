import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { playToTheEnd, pointing, typing } from './support/player';
import { idle, PHONE, pixelOf, slide } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

test('a battle is played to its end by taps on a phone, in Russian', async () => {
  const [page, t] = [await game.open('/', { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  await button(page, t('start-battle')).tap();
  await button(page, t('deploy-for-me')).tap();
  await idle(page);
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, t('log')).tap();
  expect((await page.getByRole('log').boundingBox())?.height).toBeGreaterThan(150);
  await button(page, t('log')).tap();

  const deeds = await playToTheEnd(page, t, pointing(page, t, 'tap'));

  expect(deeds.moves).toBeGreaterThan(5);
  expect(deeds.rolls).toBeGreaterThan(0);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('two fingers zoom the table, one pans it, and a marker leads to what is out of view', async () => {
  const [page, t] = [await game.open('/', PHONE), wordsIn('en')];
  await button(page, t('start-battle')).tap();
  await idle(page);
  const inch = async (): Promise<number> =>
    (await pixelOf(page, [19, 12]))[0] - (await pixelOf(page, [18, 12]))[0];
  const before = await inch();

  await slide(
    page,
    [
      [165, 250],
      [135, 250],
    ],
    [
      [225, 250],
      [255, 250],
    ],
  );
  await expect.poll(inch).toBeCloseTo(2 * before, 0);

  const [x] = await pixelOf(page, [18, 12]);
  await slide(page, [
    [100, 250],
    [220, 250],
  ]);
  await expect.poll(async () => (await pixelOf(page, [18, 12]))[0] - x).toBeCloseTo(120, 0);

  const flags = button(page, t('show-flag'));
  await flags.first().tap();
  await expect.poll(async () => (await pixelOf(page, [7.5, 12]))[0]).toBeGreaterThan(0);
  await button(page, t('zoom-all')).tap();
  expect(await flags.count()).toBe(0);
});

test('a battle is played to its end by a keyboard alone, on a Russian layout', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  const tabTo = async (name: string): Promise<void> => {
    await button(page, name).waitFor();
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await button(page, name).evaluate((it) => it === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${name}`);
  };
  await tabTo(t('start-battle'));
  await page.keyboard.press('Enter');
  await idle(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await page.locator('#table [data-tray][data-side=blue]').waitFor();
  await idle(page);
  await tabTo(t('deploy-for-me'));
  await page.keyboard.press('Enter');

  const deeds = await playToTheEnd(page, t, await typing(page));

  expect(deeds.moves).toBeGreaterThan(5);
  expect(deeds.rolls).toBeGreaterThan(0);
  expect(await seriousFindings(page)).toEqual([]);
});
