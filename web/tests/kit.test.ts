import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { sheetsOf } from './support/pdf';
import { press } from './support/player';
import { BINARY } from './support/server';
import { clickTable, idle, PHONE, positionsOf } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();
const [en, ru] = [wordsIn('en'), wordsIn('ru')];

test('a parent prints a booklet in centimetres, saves its bricks and deploys at a real table', async () => {
  const page = await game.open();
  await page.getByLabel(en('scenario')).selectOption('ruins');
  await page.getByRole('link', { name: en('door-kit'), exact: true }).click();
  await page.getByLabel(en('lengths')).selectOption('cm');
  await page.getByText('Find a table or a floor of 76.2 cm × 61 cm').waitFor();
  await idle(page);
  const sheets = sheetsOf(await page.pdf({ preferCSSPageSize: true }));
  const text = sheets.map((it) => it.text).join(' ');
  const parts = ['What to build', 'Step by step', 'The map', 'Score sheet', 'Quick reference'];
  expect(parts.filter((it) => !text.includes(it))).toEqual([]);
  expect(text).not.toContain(en('at-real-table'));

  const saving = page.waitForEvent('download');
  await button(page, en('kit-mpd')).click();
  const written = join(game.folder, 'ruins.mpd');
  execFileSync(BINARY, [
    'bricks',
    'ruins',
    '--blue-army',
    'marches',
    '-o',
    written,
    '--lang',
    'en',
  ]);
  expect(await readFile(await (await saving).path(), 'utf8')).toBe(await readFile(written, 'utf8'));

  await button(page, en('at-real-table')).click();
  await idle(page);
  await clickTable(page, [15, 2]);
  await press(page, en('confirm-deploy'));
  await expect.poll(() => positionsOf(page, '[data-tray][data-side=red]')).toHaveLength(1);
  await button(page, en('correct')).waitFor();

  // What is typed in centimetres is kept in inches.
  await goTo(page, '/workshop/rules');
  const cohesion = page.getByLabel('Farthest a figure may be from his unit, cm');
  expect(await cohesion.inputValue()).toBe('7.62');
  await cohesion.fill('12,7');
  const kept = () => page.evaluate(() => Object.values(localStorage).join());
  await expect.poll(kept).toContain('"cohesion":5}');
});

test('a child’s first game is one sheet on either paper, and plays on a phone', async () => {
  const page = await game.open('/kit', { ...PHONE, locale: LOCALES.ru });
  await page.getByRole('link', { name: ru('kit-child-link') }).tap();
  await page.getByLabel(ru('muster-paper')).selectOption('letter');
  await page.getByRole('heading', { name: 'Лови!' }).waitFor();
  await idle(page);
  expect(await seriousFindings(page)).toEqual([]);
  expect(sheetsOf(await page.pdf({ preferCSSPageSize: true }))).toHaveLength(1);
  await button(page, ru('kit-play-page')).tap();
  await button(page, ru('deploy-for-me')).tap();
  await expect.poll(() => positionsOf(page, '[data-figure]')).toHaveLength(16);
});
