import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { ON_SITE, useGame } from './support/game';
import { COURSE, learner } from './support/learner';
import { idle } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame();

test.each([
  ['en', 'click', [0, 2, 4, 6]],
  ['ru', 'tap', [1, 3, 5, 7]],
] as const)('lessons are finished in %s by %s, ticked, and lead on', async (lang, by, lessons) => {
  const { page, t, coach, play, atStep } = await learner(game, lang, by, '/');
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
  const { page, t, coach, play, atStep } = await learner(game, 'en', 'click');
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
