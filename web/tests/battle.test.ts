import { expect, test } from 'vitest';
import { useGame } from './support/game';
import { playToTheEnd, pointing } from './support/player';
import { clickTable, idle, positionsOf } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

test('a battle against the computer is played from deployment to its end by clicks', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  await button(page, t('start-battle')).click();
  for (const x of [12, 17, 22, 27, 32]) {
    await idle(page);
    await clickTable(page, [x, 3]);
    await button(page, t('confirm-deploy')).click();
  }
  await idle(page);
  const trays = await positionsOf(page, '[data-tray][data-side=red]');
  expect(trays.map(([x]) => Math.round(x))).toEqual([12, 17, 22, 27, 32]);

  const deeds = await playToTheEnd(page, t, pointing(page, t, 'click'));

  expect(deeds.moves).toBeGreaterThan(5);
  expect(deeds.rolls).toBeGreaterThan(0);
  const headlines = ['result-won', 'result-lost', 'result-draw'].map((id) => t(id));
  expect(headlines).toContain((await page.locator('#result').innerText()).trim());
  const score = page.getByRole('table', { name: t('score-by-round') });
  await score.waitFor();
  for (const row of await score.locator('tbody tr').all()) {
    const points = (await row.locator('td').allInnerTexts()).map(Number);
    expect(points.slice(0, -1).reduce((sum, round) => sum + round)).toBe(points.at(-1));
  }
});

test('two people at one screen take turns, in Russian when the browser is', async () => {
  const [page, t] = [await game.open('/', { locale: LOCALES.ru }), wordsIn('ru')];
  await page.getByLabel(t('opponent')).selectOption('person');
  await button(page, t('start-battle')).click();
  for (const side of ['red', 'blue']) {
    await idle(page);
    expect(await page.locator('.prompt').getAttribute('data-turn')).toBe(side);
    await button(page, t('deploy-for-me')).click();
  }
  const turns = [];
  for (let turn = 0; turn < 4; turn++) {
    await idle(page);
    turns.push(await page.locator('.prompt').getAttribute('data-turn'));
    await pointing(page, t, 'click').selectUnit();
    await button(page, t('hold')).click();
  }
  expect(['red blue red blue', 'blue red blue red']).toContain(turns.join(' '));

  await button(page, 'EN').click();
  await page.reload();
  await idle(page);
  expect(await page.getByRole('log').innerText()).toContain('Round 1 of 6');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});
