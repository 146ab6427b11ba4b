// How soon the engine's verdict follows a dragged unit, measured in the page itself.
import { expect, test } from 'vitest';
import { useGame } from '../tests/support/game';
import { giveOrder, pointing } from '../tests/support/player';
import { idle, pixelOf, positionsOf } from '../tests/support/table';
import { button, wordsIn } from '../tests/support/words';

const game = useGame();
const MOVES = 1500;

test('verdicts on a unit dragged about a battle in its second round', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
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

  const sorted = (await times.jsonValue()).toSorted((a, b) => a - b);
  expect(sorted.length).toBeGreaterThan(MOVES / 2);
  const at = (share: number): number => +sorted[Math.floor(share * sorted.length)].toFixed(1);
  console.log(
    JSON.stringify({
      verdicts: sorted.length,
      p50_ms: at(0.5),
      p95_ms: at(0.95),
      p99_ms: at(0.99),
    }),
  );
});
