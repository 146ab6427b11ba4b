import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { exportRecord, importRecord, resealed } from './support/records';
import { idle, PHONE } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

const labelsOf = (page: Page, diagram: string): Promise<string[]> =>
  page.locator(`[data-diagram=${diagram}] .label`).allInnerTexts();

test.each([
  { lang: 'en', screen: {}, flank: 'flank' },
  { lang: 'ru', screen: PHONE, flank: 'с фланга' },
] as const)(
  'the whole book opens from the first page in $lang',
  async ({ lang, screen, flank }) => {
    const [page, t] = [await game.open('/', { locale: LOCALES[lang], ...screen }), wordsIn(lang)];
    await page.getByRole('link', { name: t('rulebook'), exact: true }).click();
    await page.locator('#questions').waitFor();

    for (const [kind, count] of Object.entries({ author: 16, ruling: 15, house: 22 })) {
      const marked = page.getByRole('article').getByText(t(`kind-${kind}`), { exact: true });
      expect(await marked.count()).toBe(count);
    }
    expect(await page.locator('#questions li').count()).toBe(15);
    expect(await page.locator('#abilities li').count()).toBe(14);
    expect(await page.getByRole('figure').count()).toBe(9);
    expect(await labelsOf(page, 'flank')).toEqual([`4+ · ${flank} +1`, `3+ · ${flank} +1`]);
    const deadLinks = await page
      .locator('a[href^="#"]')
      .evaluateAll((links: HTMLAnchorElement[]) =>
        links.map(({ hash }) => hash).filter((hash) => !document.querySelector(hash)),
      );
    expect(deadLinks).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(page.viewportSize()?.width);
    expect(await seriousFindings(page)).toEqual([]);
  },
);

test('an imported battle has the book of its own rules, from its menu and its log', async () => {
  const [page, t] = [await game.open(), wordsIn('en')];
  await button(page, t('start-battle')).click();
  await idle(page);
  await button(page, t('deploy-for-me')).click();
  await page.getByRole('log').getByText('Round 1').waitFor();
  const record = await exportRecord(page, t);
  const changed = record
    .replace('"flank_bonus":1', '"flank_bonus":-1')
    .replace('"cohesion":3.0', '"cohesion":4.5');
  await importRecord(page, t, resealed(changed));
  await button(page, t('replay-leave')).click();

  await page.getByRole('log').getByText('Round 1').click();
  await page.getByRole('log').getByRole('button', { name: /^H2/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('link', { name: 'A15' }).click();
  await dialog.locator('[data-diagram=flight]').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  const opening = page.waitForEvent('popup');
  await dialog.getByRole('link', { name: t('rulebook-open') }).click();
  const tab = await opening;
  await tab.locator('#a15:target').waitFor();
  await tab.waitForFunction(() => scrollY > 0);
  await tab.close();
  await button(page, t('close')).click();

  await button(page, t('menu')).click();
  await page.getByRole('link', { name: t('rulebook'), exact: true }).click();
  expect(await page.locator('#a10').innerText()).toContain('−1');
  expect(await labelsOf(page, 'flank')).toContain('6+ · flank −1');
  expect(await labelsOf(page, 'limit')).toContain('4″: steady');
  await button(page, 'RU').click();
  expect(await page.locator('#a12').innerText()).toContain('4,5″');
  await page.getByRole('link', { name: wordsIn('ru')('rulebook-back') }).click();
  await idle(page);
});
