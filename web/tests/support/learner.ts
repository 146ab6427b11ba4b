import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Game } from './game';
import { idle, LAPTOP, PHONE, type VisitOptions } from './table';
import { button, LOCALES, wordsIn, type Lang } from './words';

/** A learner who presses only what the coach rings, and the buttons that confirm. */
export async function learner(
  game: Game,
  lang: Lang,
  by: 'click' | 'tap',
  path = '/learn',
  options: VisitOptions = {},
) {
  const screen = by === 'tap' ? PHONE : LAPTOP;
  const [page, t] = [
    await game.open(path, { ...screen, locale: LOCALES[lang], ...options }),
    wordsIn(lang),
  ];
  const coach = page.getByRole('region', { name: t('coach'), exact: true });
  const settle = async (): Promise<void> => {
    await idle(page);
    for (const part of [coach, page.locator('#table')]) await expectOnScreen(page, part);
  };
  /** What is about to be pressed is all that stands out. */
  const expectGold = async (target: Locator): Promise<void> => {
    const gold = page.locator('main :is(.primary, [data-coached], [data-mark])');
    expect([await gold.count(), await gold.and(target).count()]).toEqual([1, 1]);
  };
  const press = async (message: string): Promise<void> => {
    await button(page, t(message))[by]();
    await settle();
  };
  const pressGold = (message: string): Promise<void> =>
    expectGold(button(page, t(message))).then(() => press(message));
  const ring = async (): Promise<void> => {
    await expectGold(page.locator('[data-mark]'));
    // A finger goes for the ring's label, and a mouse for the ring.
    const box = await page.locator(by === 'tap' ? '#table button' : '[data-mark]').boundingBox();
    if (!box) throw new Error('No ring on the table');
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (by === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await settle();
  };
  const ringed = async (): Promise<void> => {
    await expectGold(page.locator('[data-coached]'));
    await page.locator('[data-coached]')[by]();
    await settle();
  };
  const choose = async (label: string, index: number): Promise<void> => {
    await expectGold(page.locator('.slots'));
    await page.getByRole('combobox', { name: t(label) }).selectOption({ index });
    await settle();
  };
  const moves: Record<string, () => Promise<void>> = {
    ring,
    ringed,
    hold: () => press('hold'),
    'move-anyway': () => press('confirm-move'),
    'swords-first': () => choose('at-front-left', 3).then(() => choose('at-front-right', 4)),
    'post-left': () => choose('post-side', 0),
  };
  const play = async (script: string): Promise<void> => {
    await settle();
    for (const move of script.split(' ')) await (moves[move]?.() ?? pressGold(move));
  };
  const atStep = (step: number, steps: number): Promise<void> =>
    coach.getByRole('img', { name: t('coach-step', { step, steps }) }).waitFor();
  return { page, t, coach, play, atStep };
}

async function expectOnScreen(page: Page, part: Locator): Promise<void> {
  const box = await part.boundingBox();
  expect(box?.y).toBeGreaterThanOrEqual(0);
  expect(box && box.y + box.height).toBeLessThanOrEqual(page.viewportSize()?.height ?? 0);
}

/** For each lesson, for each of its steps, what is pressed. */
export const COURSE = [
  ['ring ring confirm-move', 'ringed confirm-turn', 'ringed confirm-reform'],
  ['ringed', 'ringed swords-first confirm-reform', 'ringed'],
  [
    'ring ringed',
    'ringed',
    'ring ring confirm-and-attack',
    'ring confirm-and-attack',
    'ring confirm-move',
  ],
  ['ring ringed post-left confirm-reform', 'ringed', 'ring confirm-and-attack'],
  ['ring ring confirm-and-attack', 'ringed', 'ringed'],
  ['ring confirm-move', 'ringed'],
  ['ring confirm-move', 'ringed confirm-climb', 'ringed confirm-climb'],
  ['ringed', 'ring confirm-move'],
];
