import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { NewBattle } from '../src/api/types';
import { pathOf } from './support/addresses';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { startInstead } from './support/positions';
import { exportRecord, importRecord, resealed } from './support/records';
import { idle, PHONE, positionsOf, untilMyTurn } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

const [HEDGEHOG, MARKUP] = ['Дружина Ёжика', '<img src=x onerror="alert(1)"><b>&amp;'];

interface Saved {
  names: { sides: unknown[]; units: unknown[] };
  steps: unknown[];
}

/** Opens a battle that the computer has played against itself to the end. */
async function watchBots(page: Page): Promise<void> {
  const data: NewBattle = {
    from: { muster: { scenario: 'standard', armies: ['crown', 'marches'] } },
    players: [{ computer: 'squire' }, { computer: 'squire' }],
  };
  await startInstead(page, data);
  await page.locator('#result').waitFor({ timeout: 60_000 });
}

async function tableOf(page: Page): Promise<unknown> {
  return {
    trays: await positionsOf(page, '[data-tray]'),
    figures: await positionsOf(page, '[data-figure]'),
    score: (await page.locator('.score').innerText())
      .match(/\d+\s*:\s*\d+/)?.[0]
      .replace(/\s/g, ''),
  };
}

const placeOf = async (page: Page): Promise<number> =>
  Number(await page.getByRole('slider').inputValue());
const roundOf = (page: Page): Promise<string> => page.locator('header .round b').innerText();

test('a battle is exported, imported, scrubbed and played on, its names intact', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  await watchBots(page);
  const end = await tableOf(page);
  await button(page, t('replay-watch')).click();
  expect(await placeOf(page)).toBe(0);

  const saved = JSON.parse(await exportRecord(page, t)) as Saved;
  saved.names.sides = [HEDGEHOG, MARKUP].map((name) => ({ en: name, ru: name }));
  saved.names.units.fill({ en: MARKUP, ru: MARKUP });
  await importRecord(page, t, resealed(JSON.stringify(saved)));
  const slider = page.getByRole('slider');
  expect(await placeOf(page)).toBe(0);
  expect(await positionsOf(page, '[data-figure]')).toEqual([]);

  await page.keyboard.press('End');
  expect(await tableOf(page)).toEqual(end);
  expect(await button(page, t('play-on')).isDisabled()).toBe(true);
  await page.keyboard.press('Home');
  for (const round of ['1', '2', '3']) {
    await page.keyboard.press('Shift+ArrowRight');
    expect(await roundOf(page)).toBe(round);
  }
  const [third, atThird] = [await placeOf(page), await tableOf(page)];
  await page.keyboard.press('ArrowLeft');
  expect([await placeOf(page), await roundOf(page)]).toEqual([third - 1, '2']);
  await page.keyboard.press('Space');
  await expect.poll(() => placeOf(page), { timeout: 15_000 }).toBeGreaterThan(third + 1);
  await button(page, t('replay-pause')).click();
  await slider.fill(String(third));
  expect(await tableOf(page)).toEqual(atThird);
  await page.waitForURL(new RegExp(`[?&]replay=${third}$`));
  await page.reload();
  expect([await placeOf(page), await tableOf(page)]).toEqual([third, atThird]);
  expect(await page.getByRole('log').innerText()).toContain(MARKUP);
  expect(await seriousFindings(page)).toEqual([]);

  const original = pathOf(page.url());
  await button(page, t('play-on')).click();
  await page.getByLabel(t('opponent')).selectOption('person');
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, t('play-on-start')).click();
  await page.waitForURL((url) => pathOf(url) !== original);
  await untilMyTurn(page);
  expect([await tableOf(page), await roundOf(page)]).toEqual([atThird, '3']);
  expect(await page.locator('.score .name').allTextContents()).toEqual([HEDGEHOG, MARKUP]);
  const branch = JSON.parse(await exportRecord(page, t)) as Saved;
  expect(branch.names).toEqual(saved.names);
  expect(branch.steps).toEqual(saved.steps.slice(0, branch.steps.length));
});

test('a live battle is looked back over by taps in Russian, and then goes on', async () => {
  const [page, t] = [await game.open('/', { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  await button(page, t('start-battle')).tap();
  await idle(page);
  await button(page, t('deploy-for-me')).tap();
  await untilMyTurn(page);
  await idle(page);
  const live = await tableOf(page);

  await button(page, t('menu')).tap();
  await button(page, t('replay-watch')).tap();
  await button(page, t('replay-round-forward')).tap();
  await button(page, t('replay-round-back')).tap();
  for (const trays of [1, 2, 3]) {
    await button(page, t('replay-forward')).tap();
    expect(await positionsOf(page, '[data-tray]')).toHaveLength(trays);
  }
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, t('replay-leave')).tap();
  await untilMyTurn(page);
  expect(await tableOf(page)).toEqual(live);
});

test('a faulty file is refused with its line', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  // The browser logs every refused request, and here one is meant to be.
  page.removeAllListeners('console');
  await importRecord(page, t, '{\n"format": 1,\n"setup": oops\n}');
  await page.getByText(t('import-refused', { file: 'battle.json' })).waitFor();
  expect(await page.getByRole('alert').last().innerText()).toContain(t('at-line', { line: '3' }));
  expect(await seriousFindings(page)).toEqual([]);
});
