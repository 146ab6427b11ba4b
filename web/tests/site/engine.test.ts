// The engine in the page, held against the binary's.
import { expect, test } from 'vitest';
import { useGame } from '../support/game';
import { log, playToTheEnd, pointing } from '../support/player';
import { playPosition, startInstead, unit } from '../support/positions';
import { exportRecord, replayed } from '../support/records';
import { wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

test('the record of a whole battle in the page is proven by the binary, which tells it alike', async () => {
  const page = await game.open();
  await startInstead(page, {
    from: { muster: { scenario: 'standard', armies: ['crown', 'marches'] } },
    players: [{ computer: 'squire' }, { computer: 'squire' }],
  });
  await page.locator('#result').waitFor({ timeout: 90_000 });

  const told = replayed(await exportRecord(page, t));

  expect(told.outcome).not.toBeNull();
  expect(told.dice).toMatchObject([{ first: 1, proven: true }]);
  expect(told.dice[0]?.last).toBeGreaterThan(20);
  const shown = (await page.getByRole('log').textContent()) ?? '';
  expect(told.log.length).toBeGreaterThan(50);
  expect(told.log.filter(({ text }) => !shown.includes(text))).toEqual([]);
});

test.each(['squire', 'knight', 'legend'])('the %s attacks, and plays to the end', async (level) => {
  const page = await game.open();
  const units = [
    unit('Guard', 'red', [18, 7, 90], ['bow']),
    unit('Reserve', 'red', [3, 2, 0], ['chief']),
    unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']),
  ];
  await playPosition(page, { units, round: 5 }, { players: ['person', { computer: level }] });
  expect(await page.locator('[data-computer]').innerText()).toContain(t(`level-${level}`));

  const hands = pointing(page, t, 'click');
  const standing = { ...hands, draftMarch: () => Promise.resolve() };
  await playToTheEnd(page, t, standing);

  expect(await log(page)).toMatch(/Wardens (strike|shoot)/);
  expect(replayed(await exportRecord(page, t)).dice).toMatchObject([{ proven: true }]);
});
