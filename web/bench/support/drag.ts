import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { giveOrder, pointing } from '../../tests/support/player';
import { idle, pixelOf, positionsOf } from '../../tests/support/table';
import { button, wordsIn } from '../../tests/support/words';

const MOVES = 1500;

/** How soon each verdict follows a unit dragged about in round 2, as the page itself measures. */
export async function dragVerdicts(page: Page): Promise<number[]> {
  const t = wordsIn('en');
  const hands = pointing(page, t, 'click');
  await page.getByLabel(t('opponent')).selectOption('person');
  await button(page, t('start-battle')).click();
  for (let side = 0; side < 2; side++) {
    await idle(page);
    await hands.press('deploy-for-me');
  }
  await idle(page);
  while (!(await page.getByRole('log').innerText()).includes('Round 2')) {
    await giveOrder(page, t, hands, { moves: 0, rolls: 0 });
    await idle(page);
  }
  const times = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((it) => it.duration)),
    );
    observer.observe({ type: 'measure' });
    return seen;
  });

  const side = await page.locator('.prompt').getAttribute('data-turn');
  const [[x, y]] = await positionsOf(page, `[data-tray][data-side=${side}]`);
  const [[left, top], [right]] = [await pixelOf(page, [x, y]), await pixelOf(page, [x + 1, y])];
  await page.mouse.move(left, top);
  await page.mouse.down();
  for (let move = 0; move < MOVES; move++) {
    const radius = (right - left) * (1 + (6 * move) / MOVES);
    await page.mouse.move(left + radius * Math.sin(move / 20), top + radius * Math.cos(move / 20));
  }

  const verdicts = await times.jsonValue();
  expect(verdicts.length).toBeGreaterThan(MOVES / 2);
  return verdicts;
}
