// How a melee is fought and ended. These battles follow a real table, so that the dice are given.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useGame } from '../support/game';
import { log, press } from '../support/player';
import { playPosition, unit } from '../support/positions';
import { dragOnTable, idle, PHONE, pixelOf, positionsOf, type Point } from '../support/table';
import { wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

const panel = (page: Page): Promise<string> =>
  page.getByRole('region', { name: t('orders') }).innerText();
const turn = (page: Page): Promise<string | null> =>
  page.locator('.prompt').getAttribute('data-turn');

test('a flanked unit turns in one press; a miss ends its activation, and a win does not', async () => {
  const page = await game.open('/', PHONE);
  const units = [
    unit('Guard', 'red', [18, 10, 0], ['sword', 'sword']),
    unit('Wardens', 'blue', [20, 10, 270], ['sword', 'sword']),
  ];
  await playPosition(page, { units, objectives: [[5, 5]] }, { real_table: true });
  expect(await page.locator('header').innerText()).toMatch(/Flag: \d+ now, last round: \d+/);
  await press(page, t('turn-to-face', { target: 'Wardens' }));
  expect(await log(page)).toContain('Guard turn to meet Wardens head-on');
  await press(page, t('undo'));
  expect(await panel(page)).toContain('2 actions left');

  await press(page, t('turn-to-face', { target: 'Wardens' }));
  expect(await panel(page)).toContain('With 1 killed or thrown, Wardens will give ground.');
  await press(page, t('roll'), '1', '1');

  await press(page, t('roll'), '1', '1');
  // Blue had an action left, and the round is over only because it had no use for it.
  expect(await log(page)).toContain('Round 2');
  await press(page, t('undo'));
  expect([await turn(page), await panel(page)]).toEqual([
    'blue',
    expect.stringContaining('2 actions left'),
  ]);

  await press(page, t('roll'), '6', '1');
  expect(await log(page)).toMatch(/Guard are beaten, and give .* of ground/);
  expect(await panel(page)).toContain(t('prevailed'));
  expect(await turn(page)).toBe('blue');
});

test('a drag that costs a wound waits for a word; a second finger turns the unit as it goes', async () => {
  const page = await game.open('/', PHONE);
  const units = [
    unit('Guard', 'red', [18, 10, 0], ['sword', 'sword']),
    unit('Levy', 'red', [13, 6, 0], ['sword', 'sword']),
    unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword']),
  ];
  await playPosition(page, { units });
  expect(await panel(page)).toContain('Strike Wardens');
  await dragOnTable(page, [18, 10], [18, 8.2]);
  await expect.poll(() => panel(page)).toContain('Leaving costs a wound: Sword, front left.');
  await press(page, t('cancel'));

  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) => {
    const pixels = await Promise.all(points.map((it) => pixelOf(page, it)));
    const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await idle(page);
  };
  await touch('touchStart', [13, 6]);
  await touch('touchMove', [13, 8]);
  await touch('touchStart', [13, 8], [10, 8]);
  await touch('touchEnd');
  await expect.poll(() => log(page)).toContain('Levy');
  await idle(page);
  const levy = (await positionsOf(page, '[data-figure][data-side=red]')).slice(2);
  expect(levy.map(([x]) => +x.toFixed(1))).toEqual([12.5, 12.5]);
});
