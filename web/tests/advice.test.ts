import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { playPosition, unit } from './support/positions';
import { idle, PHONE, positionsOf } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

const plans = (page: Page): Promise<(string | null)[]> =>
  page
    .locator('[data-ghost]:not([data-ghost=draft])')
    .evaluateAll((all) => all.map((it) => it.getAttribute('data-ghost')));

test('the Knight is picked and remembered, and a hint deploys a unit', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  const knight = page.getByRole('radio', { name: t('rank-knight') });
  await knight.check();
  await page.reload();
  expect(await knight.isChecked()).toBe(true);
  await button(page, t('start-battle')).click();
  await idle(page);
  expect(await page.locator('[data-computer]').innerText()).toContain(t('level-knight'));

  await button(page, t('advice-hint')).click();
  await page.getByRole('region', { name: t('advice-hint') }).waitFor();
  await idle(page);
  const [ghost] = await positionsOf(page, '[data-ghost=hint] > [data-tray]');
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, t('advice-follow')).click();
  await expect.poll(() => positionsOf(page, '[data-tray][data-side=red]')).toEqual([ghost]);
  expect(await plans(page)).toEqual([]);
});

test('a hint is followed by key, and the review finds the order that was not', async () => {
  const [page, t] = [await game.open('/', { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  // In the last round each of red's units can take a flag, and blue holds one: it takes both to win.
  const units = [
    unit('West', 'red', [6, 5, 0], ['sword', 'sword']),
    unit('East', 'red', [22, 5, 0], ['sword', 'sword']),
    unit('Wardens', 'blue', [34, 22, 180], ['sword', 'sword']),
  ];
  const objectives = [
    [6, 11],
    [22, 11],
    [34, 22],
  ];
  const players = ['person', { computer: 'knight' }];
  await playPosition(page, { units, objectives, round: 5 }, { players });

  // On a Russian layout the key of H types another letter.
  await page.locator('#table').dispatchEvent('keydown', { code: 'KeyH', key: 'р' });
  const hint = page.getByRole('region', { name: t('advice-hint') });
  expect(await hint.innerText()).toMatch(/берёт флаг.*H15/s);
  await idle(page);
  // On a small phone the table gives way until the whole hint shows.
  await page.setViewportSize({ width: 320, height: 640 });
  for (const panel of await page.locator('.side, .orders').all())
    expect(await panel.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  await page.setViewportSize(PHONE.viewport);
  await page.keyboard.press('Enter');
  await hint.waitFor({ state: 'hidden' });
  await idle(page);
  await button(page, t('hold')).click();

  await button(page, t('review-open')).click();
  const mistake = page.getByRole('button', { name: /Раунд 5/ });
  await mistake.click();
  expect(await mistake.innerText()).toContain(t('review-cost', { given: '50%', better: '100%' }));
  expect(await plans(page)).toEqual(['given', 'better']);
  const review = page.getByRole('region', { name: t('review') });
  expect(await review.innerText()).toMatch(/Держать позицию.*берёт флаг/s);
  expect(await review.innerText()).toContain(t('review-fewer', { count: 1 }));
  expect(await seriousFindings(page)).toEqual([]);

  const ours = (): Promise<unknown> => positionsOf(page, '[data-tray][data-side=red]');
  const start = [
    [6, 5],
    [22, 5],
  ];
  expect(await ours()).not.toEqual(start);
  await review.getByRole('slider').press('Home');
  expect([await ours(), await plans(page)]).toEqual([start, []]);
  const box = await review.getByRole('slider').boundingBox();
  await review.getByRole('slider').tap({ position: { x: (box?.width ?? 0) - 2, y: 20 } });
  expect(await review.innerText()).toContain(
    t('review-reading-given', { round: 5, chance: '50%' }),
  );

  await review.locator('[aria-pressed=false]').click();
  await review.getByText(t('review-fewer', { count: 0 }), { exact: true }).waitFor();
});
