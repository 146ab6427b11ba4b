import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { serverTest, useGame } from './support/game';
import { clickTable, idle, LAPTOP, PHONE } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

test('three clicks lead from the first page to an order carried out', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  await button(page, t('start-battle')).click();
  await idle(page);
  await clickTable(page, [18, 3]);
  await button(page, t('confirm-deploy')).click();
  await page.locator('#table .live > [data-tray][data-side=red]').waitFor();
});

serverTest('all that the binary’s client loads is under 250 KB gzipped', async () => {
  const page = await game.open();
  await button(page, wordsIn('en')('start-battle')).waitFor();
  const loaded = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map((it) => it.name),
  ]);
  const bodies = await Promise.all(loaded.map(async (url) => (await page.request.get(url)).body()));
  const kilobytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  console.log(`The first page loads ${loaded.length} files: ${Math.round(kilobytes)} KB gzipped.`);
  expect(loaded.some((url) => url.endsWith('.js'))).toBe(true);
  expect(kilobytes).toBeLessThan(250);
});

test.each([
  ['en', LAPTOP],
  ['ru', PHONE],
] as const)('the first page follows the browser’s language: %s', async (lang, screen) => {
  const page = await game.open('/', { ...screen, locale: LOCALES[lang] });
  await button(page, wordsIn(lang)('start-battle')).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe(lang);
  expect(await seriousFindings(page)).toEqual([]);
});

test('the address of a battle that does not exist says so', async () => {
  const page = await game.open('/battle/nowhere');
  expect(await page.getByRole('alert').innerText()).toContain('no such battle');
});
