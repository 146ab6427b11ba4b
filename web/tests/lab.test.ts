import { availableParallelism } from 'node:os';
import { deflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { storedBattles } from './support/device';
import { ON_SITE, useGame } from './support/game';
import { rowsOf, saved, startStudy, untilPlayed } from './support/lab';
import { openWithStorage, sample } from './support/samples';
import { PHONE } from './support/table';
import { button, LOCALES, wordsIn } from './support/words';

const game = useGame();
const [en, ru] = [wordsIn('en'), wordsIn('ru')];

const HOUR_MS = 3_600_000;

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function battlesKept(page: Page): Promise<unknown> {
  if (ON_SITE) return storedBattles(page);
  const mine = new URL('/api/battles/mine', page.url()).href;
  const listing = await page.request.post(mine, { data: { seats: [] } });
  return ((await listing.json()) as { battles: unknown }).battles;
}

test('a comparison goes from the first page to a replay, and back to its result', async () => {
  const page = await game.open(game.ownerUrl);
  await page.clock.install();
  await page.getByRole('link', { name: en('door-lab-about') }).click();
  await page.getByLabel(en('lab-knob')).selectOption('chapter.flank_bonus');
  await page.getByLabel('New value').fill('4');
  expect(await seriousFindings(page)).toEqual([]);
  await startStudy(page, en, 40);

  const report = page.locator('.lab-report');
  expect(await report.innerText()).toContain('Bonus from a flank');
  expect(await page.locator('h1').textContent()).toBe('Bonus from a flank: 4');
  expect(await seriousFindings(page)).toEqual([]);
  expect(rowsOf(await saved(page, en('lab-save-csv')))).toBe(40);

  await page.clock.pauseAt(Date.now() + HOUR_MS);
  // The last battle is one of the changed rules.
  await report.locator('a.watch').last().click();
  await page.getByRole('heading', { name: en('replay'), exact: true }).waitFor();
  await button(page, en('changed-rules', { count: 1 })).waitFor();
  // It plays by itself, by a clock that the test holds.
  const place = async (): Promise<number> => Number(await page.getByRole('slider').inputValue());
  const begun = await place();
  await page.clock.runFor(10_000);
  expect(await place()).toBeGreaterThan(begun);
  await page.clock.resume();
  expect(await battlesKept(page)).toEqual([]);
  await page.goBack();
  await expect
    .poll(() =>
      report
        .locator('a.watch')
        .last()
        .evaluate((it) => it.matches(':focus')),
    )
    .toBe(true);
  await page.goForward();
  await link(page, en('replay-to-report')).click();

  await button(page, 'RU').click();
  expect(await report.innerText()).toContain('Бонус за удар с фланга');
  const file = await saved(page, ru('lab-save-page'));
  await page.evaluate(() => history.go(-3));
  expect(await page.getByLabel('Новое значение').inputValue()).toBe('4');
  await page.goto(/class="watch" href="([^"]+)"/.exec(file)?.[1] ?? '');
  await page.getByRole('heading', { name: ru('replay'), exact: true }).waitFor();
  await link(page, ru('replay-to-lab')).waitFor();
});

test('a study outlasts a reload, and stopping it shows what was played', async () => {
  const page = await game.open('/workshop/lab', { locale: LOCALES.ru, ...PHONE });
  await page.getByRole('radio', { name: ru('lab-kind-series') }).check();
  // A knight needs hours for so many, so no machine finishes before the test stops it.
  await page.getByLabel(ru('lab-red-bot')).selectOption('knight');
  await startStudy(page, ru, 100_000);
  await untilPlayed(page, 4 * availableParallelism());
  await page.reload();
  await page.getByText('Осталось около').waitFor();
  await button(page, ru('lab-stop')).click();

  await page.locator('.lab-report').waitFor();
  const rows = rowsOf(await saved(page, ru('lab-save-csv')));
  expect(rows).toBeGreaterThan(0);
  expect(await page.getByRole('status').textContent()).toBe(
    `${ru('lab-cut-cancelled')} ${ru('lab-played-of', { played: rows, total: 100_000 })}`,
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(PHONE.viewport.width);
});

test('an own ruleset and an own army arrive in the form, and a name stays text', async () => {
  const markup = '<img src=x onerror="alert(1)">';
  const page = await game.open('/workshop/rules');
  await page.getByRole('textbox', { name: 'Bonus from the rear' }).fill('5');
  await button(page, en('lab-test')).click();
  const trial = page.getByLabel(en('lab-other-rules')).locator(':checked');
  expect(await trial.innerText()).toBe(en('ruleset-mine'));

  await goTo(page, '/workshop/armies');
  await page
    .getByRole('button', { name: en('muster-copy-to-edit') })
    .first()
    .click();
  await page.getByLabel(en('muster-name')).fill(markup);
  await button(page, en('lab-test')).click();
  expect(await page.getByRole('checkbox', { name: markup }).isChecked()).toBe(true);
  await startStudy(page, en, 60);
  expect(await page.locator('.lab-report').innerText()).toContain(markup);
});

test('a stored question opens in the form, though its army has since been deleted', async () => {
  const path = '/workshop/lab?study=0123456789abcdef01234567';
  const page = await openWithStorage(game, path, sample('storage-1.json'));
  await button(page, 'EN').click();
  await link(page, 'Archer · Shot range, ″: 8…16').waitFor();
  expect(await page.getByLabel(en('lab-step'), { exact: true }).inputValue()).toBe('4');
  expect(await page.getByLabel(en('lab-battles')).inputValue()).toBe('600');
  expect(await page.getByLabel(en('lab-first-army')).inputValue()).toBe('horde');
  expect(await page.getByLabel(en('lab-second-army')).inputValue()).toBe('crown');
});

test('a link to a battle that is cut short, or swells past any battle, says so', async () => {
  const packed = deflateSync(Buffer.alloc(33 << 20, ' ')).toString('base64url');
  const page = await game.open(`/replay#${packed}`);
  await page.getByText(en('replay-link-too-large')).waitFor();
  await goTo(page, `/replay#${packed.slice(0, 200)}`);
  await page.getByText(en('replay-link-damaged')).waitFor();
});
