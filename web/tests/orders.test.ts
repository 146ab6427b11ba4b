// Every order of the engine, and what is shown before it is given.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { log, press, ruleBehind } from './support/player';
import { playPosition, unit } from './support/positions';
import {
  clickTable,
  dragOnTable,
  idle,
  pixelOf,
  positionsOf,
  type Point,
  marksOf,
} from './support/table';
import { doubleTap } from './support/taps';
import { button, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('en');

const WARDENS = unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']);
const FAR_ENEMY = unit('Wardens', 'blue', [33, 22, 180], ['sword', 'sword']);

async function start(units: object[], more = {}): Promise<Page> {
  const page = await game.open();
  await playPosition(page, { units, ...more });
  return page;
}

async function point(page: Page, at: Point): Promise<void> {
  await clickTable(page, at);
  await idle(page);
}

const panel = (page: Page): Promise<string> =>
  page.getByRole('region', { name: t('orders') }).innerText();
const rounded = (points: Point[]): Point[] =>
  points.map(([x, y]) => [+x.toFixed(1), +y.toFixed(1)]);
const redTrays = async (page: Page): Promise<Point[]> =>
  rounded(await positionsOf(page, '[data-tray][data-side=red]'));
const redFigures = async (page: Page): Promise<Point[]> =>
  rounded(await positionsOf(page, '[data-figure][data-side=red]'));

test('one drag charges a flank; picks survive a reload; dice end the undoing', async () => {
  const page = await start([
    unit('Guard', 'red', [23, 12.4, 270], ['sword', 'sword', 'spear', 'spear']),
    WARDENS,
  ]);

  await dragOnTable(page, [23, 12.4], [20.4, 11.7]);
  await expect.poll(() => redTrays(page)).toEqual([[20, 12]]);
  await idle(page);
  expect(await panel(page)).toContain('Strike Wardens in the flank');
  expect(await panel(page)).toContain('die +1 flank against 4 · second rank, reach 2″');

  await point(page, [18.5, 12.5]);
  const picks = (): Promise<string[]> => page.locator('.attack option:checked').allInnerTexts();
  expect(await picks()).toEqual(Array(4).fill('Bow, rear left'));
  // Four dice at 3+ on one man with two wounds: 1, 8 and 72 chances in 81.
  expect(await page.locator('.bars').getAttribute('aria-label')).toBe(
    '0 wounds: 1%; 1 wound: 10%; 2 wounds: 89%',
  );
  await page.locator('.attack select').first().selectOption({ label: 'Sword, front left' });
  await idle(page);
  expect(await seriousFindings(page)).toEqual([]);

  await page.reload();
  await idle(page);
  expect(await picks()).toEqual(['Sword, front left', ...Array(3).fill('Bow, rear left')]);
  expect(await button(page, t('undo')).isEnabled()).toBe(true);

  await press(page, t('roll'));
  const rolled = await log(page);
  expect(rolled).not.toContain('A10');
  expect(await button(page, t('undo')).isEnabled()).toBe(false);
  await page.keyboard.press('KeyZ');
  expect(await page.getByRole('alert').innerText()).toContain('Dice have been rolled');
  expect(await log(page)).toBe(rolled);

  const badge = await ruleBehind(page, 'Guard strike Wardens in the flank');
  expect(await badge.innerText()).toContain('A10');
  await badge.click();
  expect(await page.getByRole('dialog').innerText()).toContain(t('kind-author-about'));
});

test('a move is turned by its knob, and taken back', async () => {
  const page = await start([unit('Guard', 'red', [10, 5, 0], ['sword', 'sword']), FAR_ENEMY]);
  await point(page, [10, 8]);
  await dragOnTable(page, [10, 10.3], [13, 8]);
  await idle(page);
  expect(await panel(page)).toContain('4″ of 4″');
  await point(page, [10, 8]);
  await expect
    .poll(() => redFigures(page))
    .toEqual([
      [10.5, 8.5],
      [10.5, 7.5],
    ]);

  await idle(page);
  await press(page, t('undo'));
  expect(await redTrays(page)).toEqual([[10, 5]]);
  expect(await panel(page)).toContain('2 actions left');
});

test('a spot that is not allowed says why, with the numbers and the rule', async () => {
  const page = await start([unit('Guard', 'red', [10, 5, 0], ['sword', 'sword']), FAR_ENEMY]);
  await point(page, [10, 11]);
  expect(await panel(page)).toMatch(/costs (6|5\.9)[.\d]*″.*4″.*H4/s);
  await press(page, t('confirm-move'));
  expect(await redTrays(page)).toEqual([[10, 9]]);
});

test('leaving a straggler behind is warned of, and he can catch up or be Abandoned', async () => {
  const page = await start([
    unit('Guard', 'red', [10, 8, 0], ['sword', 'sword'], { profile: 'spear', at: [10, 5] }),
    FAR_ENEMY,
  ]);
  expect(await marksOf(page, 'leash')).toEqual([{ at: [10, 8], width: 8 }]);
  await dragOnTable(page, [10, 8], [10, 11.5]);
  await expect.poll(() => panel(page)).toContain('Left too far behind: Spear');
  expect(await redTrays(page)).toEqual([[10, 8]]);
  await press(page, t('confirm-move'));

  await point(page, [10, 8.5]);
  await press(page, t('confirm-move'));
  expect(await panel(page)).toContain('1 action left');
  expect(await log(page)).not.toContain('Abandoned');

  await press(page, t('undo'));
  await press(page, t('end-move'));
  expect(await log(page)).toContain('Abandoned');
  expect(await marksOf(page, 'run')).toHaveLength(1);
});

test('a unit that steps into a fugitive’s path is told so, and catches him', async () => {
  const page = await start([
    unit('Guard', 'red', [30, 12, 0], ['sword', 'sword'], {
      profile: 'spear',
      at: [15, 9],
      abandoned: true,
    }),
    unit('Bowmen', 'red', [12, 6, 90], ['bow', 'bow']),
    FAR_ENEMY,
  ]);
  expect(await marksOf(page, 'catcher')).toMatchObject([{ at: [12, 6] }]);
  await point(page, [12, 6]);
  await point(page, [15, 6]);
  expect(await panel(page)).toContain('will run into the unit and join it: Spear');
  await press(page, t('confirm-move'));
  expect(await page.locator('#table').textContent()).toContain('Will join Bowmen');
  await press(page, t('end-activation'));
  await press(page, t('hold'));
  await press(page, t('hold'));
  expect(await (await ruleBehind(page, /Spear.*Bowmen/)).innerText()).toContain('A16');
  expect(await page.locator('[data-kind^=run]').count()).toBe(0);
});

test('stepping up is free, and a reform recalls, swaps and reposts', async () => {
  const page = await start([
    unit(
      'Guard',
      'red',
      [10, 8, 0],
      [null, 'sword', 'spear', 'bow'],
      { profile: 'chief', at: [11.5, 8.5] },
      { profile: 'sword', at: [7, 8] },
    ),
    FAR_ENEMY,
  ]);
  await page.getByRole('button', { name: /Step up: Spear/ }).click();
  await idle(page);
  expect(await panel(page)).toContain('2 actions left');

  await press(page, t('reform'));
  await page.getByRole('combobox', { name: /^front right/ }).selectOption({ label: 'Bow' });
  await page.getByRole('combobox', { name: /^side/ }).selectOption('rear');
  await page.getByLabel(t('post-gap')).fill('1');
  await idle(page);
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, t('confirm-reform'));
  expect(await redFigures(page)).toEqual([
    [10.5, 7.5],
    [9.5, 8.5],
    [10.5, 8.5],
    [10, 5.5],
    [9.5, 7.5],
  ]);
});

test('pointing at a wall goes to its foot; two climb at a time and the tray follows', async () => {
  const units = [unit('Guard', 'red', [10, 6, 10], ['sword', 'sword', 'bow', 'bow']), FAR_ENEMY];
  const page = await start(units, { walls: [{ at: [10, 12], width: 8, depth: 4 }] });
  await point(page, [10, 11]);
  await press(page, t('confirm-move'));
  expect(await redTrays(page)).toEqual([[10, 9]]);

  await press(page, t('climb-up'));
  await page.getByLabel('Bow, rear left').check();
  await press(page, t('confirm-climb'));
  expect((await redFigures(page)).map(([, y]) => y > 10)).toEqual([false, true, true, false]);

  while (!(await button(page, t('climb-up')).isVisible())) await press(page, t('hold'));
  await press(page, t('climb-up'));
  await press(page, t('confirm-climb'));
  expect(await redTrays(page)).toEqual([[10, 11]]);
});

test('a skirmisher leaves his tray, and archers shoot', async () => {
  const page = await start([
    unit('Guard', 'red', [18, 4, 0], ['runner', 'sword', 'bow', 'bow']),
    WARDENS,
  ]);
  await page.getByLabel(t('who-moves')).selectOption({ label: 'Runner, front left' });
  await idle(page);
  await point(page, [14, 8]);
  await press(page, t('confirm-move'));
  expect((await redFigures(page))[0]).toEqual([14, 8]);
  expect(await redTrays(page)).toEqual([[18, 4]]);

  expect(await panel(page)).toContain('Shoot at Wardens');
  await press(page, t('roll'));
  expect(await (await ruleBehind(page, 'Guard shoot at Wardens')).innerText()).toContain('H9');
});

test('threat ranges and the ruler are there on request, and a player may resign', async () => {
  const page = await start([unit('Guard', 'red', [10, 5, 0], ['sword', 'sword']), WARDENS]);
  await press(page, t('threats'));
  // A move of 4″ and a reach of 1″ from the first rank.
  await expect.poll(() => marksOf(page, 'threat')).toMatchObject([{ width: 11 }]);
  await press(page, t('ruler'));
  await dragOnTable(page, [4, 10], [7, 14]);
  expect(await page.locator('#table').textContent()).toContain('5″');

  await press(page, t('menu'));
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, t('resign'));
  await press(page, t('resign-sure'));
  expect(await page.locator('#result').innerText()).toContain('Blue');
});

test('the computer’s turn is acted out, and can be skipped', async () => {
  const page = await game.open('/', { reducedMotion: 'no-preference' });
  const units = [unit('Guard', 'red', [18, 7, 0], ['sword', 'sword', 'sword', 'sword']), WARDENS];
  await playPosition(page, { units }, { players: ['person', { computer: 'squire' }] });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.mouse.move(...(await pixelOf(page, [1, 1])));
  await button(page, t('hold')).dispatchEvent('click');

  await button(page, t('skip')).waitFor();
  const sofar = await log(page);
  await page.clock.resume();
  await page.keyboard.press('Enter');
  await expect.poll(() => log(page)).toContain('Round 2');
  expect(sofar).not.toContain('Wardens');
});

test('a double click, a held key or a right click does no more than was meant', async () => {
  const page = await start([unit('Guard', 'red', [10, 5, 0], ['sword', 'sword']), FAR_ENEMY]);
  const slowDoubleClick = async (name: string): Promise<void> => {
    await doubleTap(button(page, name), () => idle(page), 'click');
    await idle(page);
  };
  await point(page, [10, 8]);
  await slowDoubleClick(t('confirm-move'));
  expect(await panel(page)).toContain('1 action left');

  for (let repeat = 0; repeat < 2; repeat++) {
    await page.keyboard.down('KeyF');
    await idle(page);
  }
  expect(await log(page)).not.toContain('Round 2');

  // A context menu opens on the press, and the page never hears of the release.
  await press(page, t('zoom-in'));
  const [x, y] = await pixelOf(page, [18, 12]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchMouseEvent', { type: 'mousePressed', button: 'right', x, y });
  await devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: x + 50, y: y + 50 });
  expect(await pixelOf(page, [18, 12])).toEqual([x, y]);

  await press(page, t('menu'));
  await slowDoubleClick(t('resign'));
  expect(await button(page, t('resign-sure')).isVisible()).toBe(true);
});

test('in a melee a charge is offered as a withdrawal, with its cost, and threats still show', async () => {
  const page = await start([
    unit('Guard', 'red', [18, 10, 0], ['sword', 'sword']),
    WARDENS,
    unit('Levy', 'blue', [22.5, 10, 0], ['sword', 'sword']),
  ]);
  expect(await panel(page)).toContain(t('withdrawal-cost', { shuffle: 1 }));
  await press(page, t('threats'));
  await expect.poll(() => marksOf(page, 'threat-engaged')).toMatchObject([{ width: 11 }]);
  await press(page, t('withdraw-into', { target: 'Levy', face: 'left' }));
  expect(await panel(page)).toContain(t('withdrawal-cost', { shuffle: 1 }));
  await press(page, t('confirm-move'));
  const badge = await ruleBehind(page, 'Guard withdraw 2.5″ and meet Levy in the flank');
  expect(await badge.innerText()).toContain('H6');
});
