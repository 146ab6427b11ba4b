import { expect, test } from 'vitest';
import { goTo, linksTo, pathOf } from './support/addresses';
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
  expect(await page.getByRole('log').innerText()).toContain('Round 1 of 5');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

test('a local battle is resumed, replayed, exported, fought again and deleted', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  const heading = (name: string): Promise<void> =>
    page.getByRole('heading', { name, exact: true }).first().waitFor();
  const home = (): Promise<void> => page.getByRole('link', { name: t('home-link') }).click();
  await button(page, t('start-battle')).click();
  await idle(page);
  const path = pathOf(page.url());
  const entry = page.getByRole('listitem').filter({ has: linksTo(page, path) });
  await home();
  expect(await entry.getByRole('heading').innerText()).toBe(t('listed-your-turn'));
  await entry.getByRole('link', { name: t('replay') }).click();
  await heading(t('replay'));
  await home();
  await entry.getByRole('link', { name: t('resume') }).click();
  for (const name of ['menu', 'resign', 'resign-sure']) await button(page, t(name)).click();
  await button(page, t('rematch')).click();
  await page.locator('.prompt.mine[data-turn=blue]').waitFor();

  await home();
  expect(await entry.getByRole('heading').innerText()).toBe(t('result-lost'));
  const names = new Set<string>();
  for (const exporting of await button(page, t('export')).all()) {
    const [file] = await Promise.all([page.waitForEvent('download'), exporting.click()]);
    expect(await file.failure()).toBeNull();
    names.add(file.suggestedFilename());
  }
  expect(names.size).toBe(2);
  await entry.getByRole('button', { name: t('delete') }).click();
  await page.getByRole('dialog').getByText(t('delete'), { exact: true }).click();
  await entry.waitFor({ state: 'detached' });
  await goTo(page, path);
  await heading(t('no-battle'));
});
