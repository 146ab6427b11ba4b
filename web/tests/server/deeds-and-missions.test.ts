import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seriousFindings } from '../support/axe';
import { openMission, openPosition, troop } from '../support/example';
import { useGame } from '../support/game';
import { log, press } from '../support/player';
import { clickTable, idle, LAPTOP, PHONE, pixelOf, type Point, marksOf } from '../support/table';
import { button, LOCALES, wordsIn } from '../support/words';

const game = useGame();
const panel = (page: Page): Promise<string> => page.locator('.orders').innerText();

async function keys(page: Page, ...codes: string[]): Promise<void> {
  for (const code of codes) {
    await page.keyboard.press(code);
    await idle(page);
  }
}

test('a finger aims a blast, is warned of friends and told of a refusal, and cannot undo the dice', async () => {
  const t = wordsIn('ru');
  const units = [
    troop('Crew', 'red', [18, 4, 0], 'catapult', 'engineer'),
    troop('Foot', 'red', [18, 13, 0], 'footman', 'footman'),
    troop('Raiders', 'blue', [18, 15, 180], 'raider', 'raider'),
    troop('Near', 'blue', [20.5, 8.5, 180], 'raider', 'raider'),
  ];
  const page = await openPosition(game, { units }, { ...PHONE, locale: LOCALES.ru });
  const tap = async (at: Point): Promise<void> => {
    await page.touchscreen.tap(...(await pixelOf(page, at)));
    await idle(page);
  };
  await tap([18, 4]);
  await button(page, 'Валун').tap();
  await page.getByLabel(t('deed-target')).waitFor();

  await tap([20, 8]);
  expect(await panel(page)).toMatch(/Валун.*6″/);
  expect(await button(page, t('roll')).isDisabled()).toBe(true);

  await tap([17.5, 14.5]);
  expect(await panel(page)).toContain(t('deed-hits-friends', { figures: 'Пехотинец' }));
  expect(await marksOf(page, 'blast')).toMatchObject([{ width: 2.4 }]);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, t('roll')).tap();
  await expect.poll(() => log(page)).toContain('Валун');
  expect(await button(page, t('undo')).isDisabled()).toBe(true);
});

test('at a real table a gate is broken from the keyboard with typed dice', async () => {
  const t = wordsIn('en');
  const position = {
    areas: [{ kind: 'gate', at: [18, 12], width: 4, depth: 1 }],
    units: [
      troop('Ram', 'red', [18, 10, 0], 'engineer', 'footman'),
      troop('Raiders', 'blue', [18, 20, 180], 'raider', 'raider'),
    ],
  };
  const page = await openPosition(game, position, LAPTOP, { real_table: true });
  const gate = (): Promise<string | null> => page.locator('[data-gate]').getAttribute('data-gate');
  await keys(page, 'KeyD', 'Enter');
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual(
    Array(6).fill('Engineer: Batter 3+'),
  );
  await keys(page, 'Digit6', 'Digit3', 'Digit2', 'Digit5', 'Digit1', 'Digit1');
  expect(await gate()).toBe('damaged');

  await keys(page, 'KeyZ', 'KeyD', 'Enter', ...Array<string>(6).fill('Digit6'));
  expect(await gate()).toBe('broken');
  await clickTable(page, [18, 20]);
  await press(page, t('menu'));
  await page.getByText(t('battle-terrain'), { exact: true }).click();
  expect(await page.getByRole('dialog').innerText()).toContain('Gate (broken)');
});

test('a mission is told at the start, brings on its reinforcements, and names the goal that ends it', async () => {
  const t = wordsIn('en');
  const scenario = {
    name: 'Relief',
    red: {
      troops: [
        {
          name: 'Riders',
          front: ['rider', 'rider'],
          round: 1,
          zone: { at: [9, 12], width: 4, depth: 4 },
        },
      ],
      goals: [
        {
          kind: 'break-through',
          name: 'The mill',
          zone: { at: [9, 12], width: 6, depth: 6 },
          wins: true,
        },
      ],
    },
  };
  const page = await openMission(game, scenario, LAPTOP);
  const mission = page.getByRole('region', { name: t('mission-title') });
  await mission.getByText(t('mission-coming', { unit: 'Riders', round: 1 })).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, t('deploy-for-me'), t('deploy-for-me'));
  expect(await mission.innerText()).toContain('The mill: 0 of 1 there');

  while (!(await page.locator('#result').isVisible())) {
    await keys(page, 'KeyN');
    if (await button(page, t('bring-on')).isVisible()) await keys(page, 'Enter', 'Enter');
    else await keys(page, 'KeyF');
  }
  await expect.poll(() => panel(page)).toContain('“The mill” is achieved');
  expect(await mission.innerText()).toContain('The mill: done');
});
