// The static site on a slow phone. docs/performance.md has the figures and the method.
import { execFileSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../tests/support/browser';
import { startStudy } from '../tests/support/lab';
import { giveOrder, pointing } from '../tests/support/player';
import { BINARY } from '../tests/support/server';
import { idle, LAPTOP, PHONE, pixelOf } from '../tests/support/table';
import { button, wordsIn } from '../tests/support/words';
import { dragVerdicts } from './support/drag';
import { report, spread } from './support/figures';
import { phone } from './support/phone';

const SLOWED = 4;
const t = wordsIn('en');
let browser: Browser;

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

/** Waits for an element, and gives the time since the visit began. */
async function shown(page: Page, selector: string): Promise<number> {
  const found = (it: string): number | null => document.querySelector(it) && performance.now();
  return (await (await page.waitForFunction(found, selector, { polling: 10 })).jsonValue()) ?? NaN;
}

test('a first visit, as far as the first order', async () => {
  const [usable, ordered, kilobytes]: number[][] = [[], [], []];
  for (let visit = 0; visit < 9; visit++) {
    const { page, url, sent, close } = await phone(browser, SLOWED, PHONE);
    await page.goto(url, { waitUntil: 'commit' });
    usable.push(await shown(page, 'form button.start'));
    await button(page, t('start-battle')).tap();
    await idle(page);
    await page.touchscreen.tap(...(await pixelOf(page, [18, 3])));
    await button(page, t('confirm-deploy')).waitFor();
    kilobytes.push([...sent.values()].reduce((sum, bytes) => sum + bytes) / 1000);
    await button(page, t('confirm-deploy')).tap();
    ordered.push(await shown(page, '#table .live > [data-tray][data-side=red]'));
    await close();
  }
  report({ usable_ms: spread(usable), first_order_ms: spread(ordered), kb: spread(kilobytes) });
});

test('verdicts on a dragged unit', async () => {
  const { page, url, tasks, close } = await phone(browser, SLOWED, LAPTOP);
  await page.goto(url);
  const verdicts = await dragVerdicts(page);
  const inWorker = (await tasks()).slice(-verdicts.length).map(({ ms }) => ms);
  report({ site_verdict_ms: spread(verdicts), in_worker_ms: spread(inWorker) });
  await close();
});

test('the legend’s activations', async () => {
  const activations: number[] = [];
  for (let battle = 0; battle < 3; battle++) {
    const { page, url, tasks, close } = await phone(browser, SLOWED, LAPTOP);
    const hands = pointing(page, t, 'click');
    await page.goto(url);
    await page.getByRole('radio', { name: t('rank-legend') }).check();
    await button(page, t('start-battle')).click();
    await idle(page);
    await hands.press('deploy-for-me');
    for (await idle(page); !(await page.locator('#result').isVisible()); await idle(page)) {
      await giveOrder(page, t, hands, { moves: 0, rolls: 0 });
    }
    const byTurn = new Map<number, number>();
    for (const { name, ms, turns } of await tasks()) {
      if (name === 'play') byTurn.set(turns, (byTurn.get(turns) ?? 0) + ms);
    }
    activations.push(...byTurn.values());
    await close();
  }
  expect(activations.length).toBeGreaterThan(30);
  report({ legend_ms: spread(activations) });
}, 900_000);

test.each([
  ['squire', 2000],
  ['knight', 100],
])('the %s’s battles in the page and in the binary, on one thread', async (level, battles) => {
  const command = `simulate --red ${level} --games ${battles} --threads 1 --json`.split(' ');
  const [inPage, native]: number[][] = [[], []];
  for (let run = 0; run < 3; run++) {
    const { page, url, tasks, close } = await phone(browser, 1, LAPTOP);
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }),
    );
    await page.goto(`${url}?/workshop/lab`);
    await page.getByRole('radio', { name: t('lab-kind-series') }).check();
    await page.getByLabel(t('lab-red-bot')).selectOption(level);
    await startStudy(page, t, battles);
    await button(page, t('lab-save-csv')).waitFor();
    const played = (await tasks()).filter(({ name }) => name === 'playBattles');
    inPage.push(played.reduce((sum, { ms }) => sum + ms, 0));
    await close();

    const began = performance.now();
    execFileSync(BINARY, command);
    native.push(performance.now() - began);
  }
  const [page_ms, native_ms] = [spread(inPage).p50, spread(native).p50];
  expect(page_ms).toBeGreaterThan(0);
  report({ level, battles, page_ms, native_ms, ratio: +(page_ms / native_ms).toFixed(2) });
});
