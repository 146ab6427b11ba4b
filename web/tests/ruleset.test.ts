import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { pick, windows1251 } from './support/files';
import { useGame } from './support/game';
import { PHONE } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();

async function saved(page: Page, label: string): Promise<Buffer> {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFile(await (await download).path());
}

test.each([
  { lang: 'en', screen: {}, rear: 'Bonus from the rear', ruling: 'any of the four' },
  { lang: 'ru', screen: PHONE, rear: 'Бонус за удар с тыла', ruling: 'любого из четверых' },
] as const)('rules and profiles are changed in $lang', async ({ lang, screen, rear, ruling }) => {
  const page = await game.open('/workshop/rules', { locale: LOCALES[lang], ...screen });
  const t = wordsIn(lang);
  const differences = page.getByRole('list', { name: t('ruleset-differences') }).locator('li');
  const bonus = page.getByRole('textbox', { name: rear });

  await bonus.fill('40');
  await page.locator('[aria-invalid=true]').waitFor();
  expect(await button(page, t('ruleset-use')).isDisabled()).toBe(true);
  await bonus.fill('4');
  await page.getByRole('checkbox', { name: ruling }).press('Space');
  await differences.filter({ hasText: ruling }).waitFor();
  expect(await differences.first().innerText()).toMatch(/2 →\s+4/);

  const table = 'Мои бойцы\r\nИмя;Роль;Ход\r\nЛеший;чудовище;2,5\r\n';
  await pick(page, t('ruleset-import'), 'mine.csv', windows1251(table));
  await page.getByRole('button', { name: 'Леший' }).click();
  await page.getByText(t('sheet-added', { count: 1 })).waitFor();
  expect(await differences.count()).toBe(2);
  await page.getByRole('dialog').getByLabel('Ход').selectOption('speed');
  await page
    .getByRole('dialog')
    .getByText(/2[.,]5″/)
    .waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, t('sheet-apply', { count: 1 })).click();
  const row = page.getByRole('row', { name: 'Леший' });
  await row.getByText(/^2[.,]5″$/).waitFor();
  expect(await differences.count()).toBe(3);
  expect(await seriousFindings(page)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);

  const workbook = await saved(page, t('ruleset-export-xlsx'));
  await button(page, t('ruleset-undo')).click();
  await row.waitFor({ state: 'detached' });
  await pick(page, t('ruleset-import'), 'back.xlsx', workbook);
  await button(page, t('sheet-apply', { count: 1 })).click();
  await row.getByText(/^2[.,]5″$/).waitFor();

  await button(page, t('ruleset-use')).click();
  await page.reload();
  await button(page, `${t('ruleset-reset')}: ${rear}`).click();
  await expect.poll(() => differences.count()).toBe(2);
  expect(await bonus.inputValue()).toBe('2');
  expect(await page.getByText(t('ruleset-in-use')).count()).toBe(1);
});

test('a profile is duplicated, priced, saved in a file and deleted', async () => {
  const [page, t] = [await game.open('/workshop/rules'), wordsIn('en')];
  await button(page, 'Duplicate: Swordsman').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(t('figure-name')).fill('<b>Ogre</b>');
  await dialog.getByLabel(t('figure-role')).selectOption('commander');
  await dialog.getByText(t('figure-gives-nothing')).waitFor();
  await dialog.getByLabel(t('figure-role')).selectOption('warrior');
  await dialog.getByLabel(t('figure-wounds')).fill('0');
  await dialog.getByRole('alert').waitFor();
  await dialog.getByLabel(t('figure-wounds')).fill('6');
  await button(page, t('figure-suggested', { points: 32 })).click();
  expect(await seriousFindings(page)).toEqual([]);
  await dialog.getByLabel(t('figure-points')).press('Enter');
  const row = page.getByRole('row', { name: '<b>Ogre</b>' });
  await row.getByText('32 (32)').waitFor();

  const file = await saved(page, t('edition-save-rules'));
  expect(file.toString()).toContain('[profiles.b-ogre-b]\nname = "<b>Ogre</b>"');
  await button(page, 'Delete: <b>Ogre</b>').click();
  await page.getByText(t('ruleset-no-differences')).waitFor();

  await pick(page, t('edition-open'), 'slip.toml', Buffer.concat([file, Buffer.from('sped = 5')]));
  await dialog.getByText('Did you mean “speed”?').waitFor();
  await button(page, t('shelf-anyway')).click();
  await row.waitFor();
  expect(await page.getByLabel(t('figure-name')).inputValue()).toBe('My edition (2)');
  await page.reload();
  expect(await page.getByLabel(t('figure-name')).inputValue()).toBe('My edition (2)');
});

test('a battle is played by the rules in use, and shows how they differ', async () => {
  const [page, t] = [await game.open('/workshop/rules'), wordsIn('en')];
  await page.getByRole('textbox', { name: 'Bonus from the rear' }).fill('3');
  await page.getByRole('list', { name: t('ruleset-differences') }).waitFor();
  await button(page, t('ruleset-use')).click();
  await page.getByRole('link', { name: t('home-link') }).click();
  await button(page, t('start-battle')).click();
  await button(page, t('changed-rules', { count: 1 })).click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/Bonus from the rear.*2 →\s+3/s);
  expect(await seriousFindings(page)).toEqual([]);
});

test('badges, the rulebook and the lab follow a changed ruleset', async () => {
  const [page, t] = [await game.open('/workshop/rules'), wordsIn('en')];
  await page.getByLabel('Bonus from the rear').first().fill('3');
  await page.getByRole('button', { name: /^A11/ }).first().click();
  await page.getByRole('dialog').getByText('with +3 to the attack').waitFor();
  await button(page, t('close')).click();
  await button(page, t('ruleset-use')).click();

  await goTo(page, '/rules');
  expect(await page.locator('#a11').innerText()).toContain('+3');
  expect(await page.locator('[data-diagram=rear]').innerText()).toContain('rear +3');

  await goTo(page, '/workshop/lab');
  const chosen = (id: string) => page.getByLabel(t(id)).locator(':checked').innerText();
  expect(await chosen('lab-other-rules')).toBe(t('ruleset-mine'));
  expect(await chosen('lab-compared-with')).toBe(t('shelf-default-rules'));
  await page.getByText(t('lab-kind-change'), { exact: true }).click();
  await expect.poll(() => page.getByLabel(t('lab-new-value', { value: 3 })).inputValue()).toBe('2');
});
