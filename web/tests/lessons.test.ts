import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { ON_SITE, useGame } from './support/game';
import { idle, LAPTOP, PHONE } from './support/table';
import { button, LOCALES, wordsIn, type Lang } from './support/words';

const game = useGame();

/** A learner who presses only what the coach rings, and the buttons that confirm. */
async function learner(lang: Lang, by: 'click' | 'tap', path = '/learn') {
  const screen = by === 'tap' ? PHONE : LAPTOP;
  const [page, t] = [await game.open(path, { ...screen, locale: LOCALES[lang] }), wordsIn(lang)];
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
const COURSE = [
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

test.each([
  ['en', 'click', [0, 2, 4, 6]],
  ['ru', 'tap', [1, 3, 5, 7]],
] as const)('lessons are finished in %s by %s, ticked, and lead on', async (lang, by, lessons) => {
  const { page, t, coach, play, atStep } = await learner(lang, by, '/');
  const cards = page.getByRole('listitem').getByRole('button');
  await page.getByRole('link', { name: t('learn') })[by]();
  for (const lesson of lessons) {
    await cards.nth(lesson)[by]();
    const steps = COURSE[lesson] ?? [];
    for (const [index, script] of steps.entries()) {
      await atStep(index + 1, steps.length);
      if (lesson < 2 && index === 0) expect(await seriousFindings(page)).toEqual([]);
      await play(script);
    }
    await coach.getByText(t('coach-passed')).waitFor();
    if (lesson >= 6) expect(await seriousFindings(page)).toEqual([]);
    else await coach.getByRole('link', { name: t('coach-all') })[by]();
  }
  if (lessons.some((it) => it === COURSE.length - 1)) {
    await button(page, t('learn-first-battle'))[by]();
    await button(page, t('deploy-for-me')).waitFor();
    expect(await coach.count()).toBe(0);
  } else {
    await button(page, t('coach-next'))[by]();
    await atStep(1, 2);
  }
  await goTo(page, '/learn');
  await cards.first().waitFor();
  const ticks = (await cards.allInnerTexts()).map((text) => text.includes(t('learn-passed')));
  expect(ticks).toEqual(COURSE.map((_, index) => lessons.some((it) => it === index)));
  expect(await seriousFindings(page)).toEqual([]);
});

test('a learner who strays is told, and can take it back, outlast the server or start again', async () => {
  const { page, t, coach, play, atStep } = await learner('en', 'click');
  await button(page, t('learn-start')).click();
  await play('ring hold');
  await coach.getByText(t('coach-astray')).waitFor();
  await play('coach-rewind');
  expect(await coach.innerText()).not.toContain(t('coach-astray'));
  if (await page.getByText(t('coach-select')).isVisible()) await play('ring');
  await play('ring confirm-move');
  await page.reload();
  await atStep(2, 3);
  const first = page.url();
  // A lesson lasts as long as whatever runs the engine.
  await (ON_SITE ? page.reload() : game.restart(() => Promise.resolve()));
  await page.waitForURL((url) => url.href !== first);
  await atStep(2, 3);
  await play('ringed confirm-turn');
  await atStep(3, 3);
  await button(page, t('coach-restart')).click();
  await atStep(1, 3);
});

test('a lesson is finished by keyboard, with the animations on', async () => {
  const [page, t] = [await game.open('/learn', { reducedMotion: 'no-preference' }), wordsIn('en')];
  await page.getByRole('listitem').getByRole('button').nth(5).press('Enter');
  for (const key of [...Array<string>(7).fill('ArrowRight'), 'Enter', 'f']) {
    await idle(page);
    await page.keyboard.press(key);
  }
  await button(page, t('coach-next')).press('Enter');
  await page.getByRole('img', { name: t('coach-step', { step: 1, steps: 3 }) }).waitFor();
});
