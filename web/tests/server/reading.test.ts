import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { overlap } from '../../src/table/arranging';
import { useGame } from '../support/game';
import { press } from '../support/player';
import { playPosition, unit } from '../support/positions';
import { painted } from '../support/solid';
import { idle, marksOf, PHONE, type VisitOptions } from '../support/table';
import { button, LOCALES, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

async function scrum(options?: VisitOptions): Promise<Page> {
  const page = await game.open('/', options);
  const units = [
    unit('Привратники', 'red', [18, 10, 0], ['sword', 'sword', 'spear', 'spear']),
    unit('Железные пики', 'red', [20.1, 12.1, 270], ['sword', 'sword']),
    unit('Ополчение', 'blue', [18, 12.1, 180], ['sword', 'sword', 'sword']),
    unit('Дальний дозор', 'blue', [15.5, 14.5, 180], ['bow', 'bow']),
  ];
  await playPosition(page, { units });
  return page;
}

const labelsOf = (page: Page) =>
  page
    .locator('#table .tag:visible')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

test('a melee shows who fights whom and who has acted, and the log points at its figures', async () => {
  const page = await scrum();
  const names = page.locator('#table [data-unit]:visible');
  expect(await marksOf(page, 'melee')).toHaveLength(2);
  expect(await page.locator('[data-melee]:visible').count()).toBe(2);
  expect((await names.allInnerTexts()).sort()).toEqual([
    'Дальний дозор',
    'Железные пики',
    'Ополчение',
    'Привратники',
  ]);

  await press(page, 'Железные пики', t('hold'));
  expect(await names.filter({ hasText: '✓' }).allInnerTexts()).toEqual(['Железные пики\n✓']);
  await page.getByRole('log').getByText('hold their ground').hover();
  await expect
    .poll(() => marksOf(page, 'told'))
    .toMatchObject([{ at: [19.6, 11.6] }, { at: [19.6, 12.6] }]);
  await page.locator('.tag:visible', { hasText: 'Sword 4 · Железные пики' }).waitFor();
  await page.mouse.move(0, 0);
  await expect.poll(() => marksOf(page, 'told')).toEqual([]);
});

test('on every screen the table has half, the panel some lines, and no label covers another', async () => {
  const page = await scrum({ ...PHONE, locale: LOCALES.ru });
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [410, 360],
    [768, 1024],
    [1024, 768],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await painted(page, 4);
    const [table, side, actions] = await Promise.all(
      ['#table', '.side', '.actions'].map((it) =>
        page.locator(it).evaluate((part) => part.getBoundingClientRect().toJSON()),
      ),
    );
    const screen = `${width} × ${height}`;
    expect(table.width * table.height, screen).toBeGreaterThanOrEqual((width * height) / 2);
    expect(side.height, screen).toBeGreaterThan(120);
    expect(actions.y + actions.height, screen).toBeLessThanOrEqual(height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
    const labels = await labelsOf(page);
    expect(labels.length, screen).toBeGreaterThan(3);
    expect(
      labels.filter((a) => labels.some((b) => a !== b && overlap(a, b) > 0)),
      screen,
    ).toEqual([]);
  }
  expect((await page.getByRole('log').boundingBox())?.height).toBeGreaterThan(150);
});

test('with no WebGL the table stays flat and says so, and the first page leads back to the battle', async () => {
  const page = await scrum();
  await page.getByRole('button', { name: '3D' }).click();
  await page.getByText(t('view-failed')).waitFor();
  await press(page, 'Железные пики', t('hold'));
  const battle = page.url();

  await page.getByRole('link', { name: t('home-link') }).click();
  const first = page.locator('main .primary').first();
  await expect.poll(() => first.innerText()).toContain(t('continue-battle'));
  expect(await button(page, t('start-battle')).getAttribute('class')).not.toContain('primary');
  await first.click();
  await idle(page);
  expect(page.url()).toBe(battle);
});
