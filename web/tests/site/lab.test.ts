// Studies played by workers in the page, held against the binary's.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from '../support/addresses';
import { useGame } from '../support/game';
import { rowsOf, saved, startStudy, untilPlayed } from '../support/lab';
import { replayed } from '../support/records';
import { BARE_PAGE, sample } from '../support/samples';
import { BINARY } from '../support/server';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

/** More than any machine plays while a test lasts. */
const ENDLESS = 100_000;
const LEGEND_TIMEOUT_MS = 600_000;

/** The form for a kind of study, on a device with three workers, whose parts end in any order. */
async function formFor(kind: string): Promise<Page> {
  const page = await game.open(BARE_PAGE);
  await page.context().addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
  });
  await goTo(page, '/workshop/lab');
  await page.getByRole('radio', { name: t(`lab-kind-${kind}`) }).check();
  return page;
}

/** A link's packing is the library's choice. The record beside it is not. */
const withoutLinks = (report: string): string => report.replaceAll(/\/replay#[\w-]+/g, '');

async function filesOfBinary(command: string): Promise<{ csv: string; report: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'brick-conquest-'));
  const line = `${command} --lang en --csv csv --report html --game-url ${new URL(game.url).origin}`;
  try {
    await promisify(execFile)(BINARY, line.split(' '), { cwd: folder });
    const text = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
    return { csv: await text('csv'), report: withoutLinks(await text('html')) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function expectFilesOf(page: Page, command: string): Promise<void> {
  const expected = await filesOfBinary(command);
  expect(await saved(page, t('lab-save-csv'))).toBe(expected.csv);
  const report = withoutLinks(await saved(page, t('lab-save-page')));
  expect(report.replaceAll(`${game.url}?`, new URL(game.url).origin)).toBe(expected.report);
}

test.each([
  ['change', 60, 'compare --set chapter.rear_bonus=3 --games 30'],
  ['sweep', 50, 'sweep battle.rounds 4 8 --step 1 --games 10'],
  ['army-tournament', 60, 'tournament --games 2'],
])('a study of the kind %s gives the files that the binary does', async (kind, battles, line) => {
  const page = await formFor(kind);
  await startStudy(page, t, battles);
  await expectFilesOf(page, line);
});

test.each([
  ['page', 40],
  ['knight', 4],
  ['legend', 1],
])(
  'the %s and the squire fight the battles that they do in the binary',
  async (level, battles) => {
    const page = await formFor('series');
    await page.getByLabel(t('lab-red-bot')).selectOption(level);
    await startStudy(page, t, battles);
    await expectFilesOf(page, `simulate --red ${level} --games ${battles}`);
  },
  LEGEND_TIMEOUT_MS,
);

test('a finished study outlasts a reload, and the binary replays its records', async () => {
  const page = await formFor('series');
  const workers = page.workers().length;
  await startStudy(page, t, 10);
  const csv = await saved(page, t('lab-save-csv'));
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(workers);

  await page.reload();
  expect(await saved(page, t('lab-save-csv'))).toBe(csv);
  const battle = page.locator('.lab-report .battles li').first();
  const download = page.waitForEvent('download');
  await battle.locator('a.download').click();
  const told = replayed(await readFile(await (await download).path(), 'utf8'));
  const { red, blue } = told.score;
  expect(told.outcome).not.toBeNull();
  expect(await battle.locator('.result b').innerText()).toBe(`${red} : ${blue}`);
});

test('a study goes on through a reload and a second tab, and plays no battle twice', async () => {
  const page = await formFor('series');
  await startStudy(page, t, ENDLESS);
  await untilPlayed(page, 100);
  await page.reload();
  const reloaded = await untilPlayed(page, 200);

  const second = await page.context().newPage();
  second.setDefaultTimeout(0);
  await second.goto(page.url());
  const shared = await untilPlayed(second, reloaded + 200);
  await second.close();
  await untilPlayed(page, shared + 100);
  await button(page, t('lab-stop')).click();

  const rows = rowsOf(await saved(page, t('lab-save-csv')));
  expect(await page.getByRole('status').innerText()).toContain(t('lab-cut-cancelled'));
  await expectFilesOf(page, `simulate --games ${rows}`);
});

test('a second study waits for the first, and may leave the queue', async () => {
  const page = await formFor('series');
  await startStudy(page, t, ENDLESS);
  await untilPlayed(page, 1);
  await page.goBack();
  await startStudy(page, t, 10);
  await page.getByText(t('lab-waiting', { ahead: 0 })).waitFor();
  await button(page, t('lab-leave-queue')).click();
  await page.getByText(t('lab-played-none')).waitFor();
});

test('a study left by a version that plays otherwise ends with what it had', async () => {
  const page = await formFor('series');
  await startStudy(page, t, ENDLESS);
  await untilPlayed(page, 200);
  const study = page.url();
  await goTo(page, BARE_PAGE);
  const kept = await page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('brick-conquest-lab'));
    const pieces = database.transaction('pieces', 'readwrite').objectStore('pieces');
    const key = (await answer(pieces.getAllKeys())).at(-1) ?? '';
    const results = JSON.parse(await answer<string>(pieces.get(key))) as { games: number };
    await answer(pieces.put(JSON.stringify({ ...results, fingerprint: 'of old' }), key));
    return results.games;
  });

  await page.goto(study);
  expect(rowsOf(await saved(page, t('lab-save-csv')))).toBe(kept);
  expect(await page.getByRole('status').innerText()).toContain(t('lab-cut-unwatched'));
});

test('a study that version 1 of the store holds half played comes to a report', async () => {
  const page = await game.open(BARE_PAGE);
  page.setDefaultTimeout(0);
  const id = await page.evaluate(async (text) => {
    const held = JSON.parse(text) as { study: { id: string }; pieces: [IDBValidKey, string][] };
    const opening = indexedDB.open('brick-conquest-lab', 1);
    opening.onupgradeneeded = () => {
      const studies = opening.result.createObjectStore('studies', { keyPath: 'id' });
      studies.createIndex('started', 'started');
      studies.put(held.study);
      const pieces = opening.result.createObjectStore('pieces');
      for (const [key, piece] of held.pieces) pieces.put(piece, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    return held.study.id;
  }, sample('study-1.json'));

  await goTo(page, `/workshop/lab/${id}`);
  await page.locator('.lab-report').waitFor();
  // Once the bots have changed, it ends with the two battles that it had.
  const isCut = (await page.getByRole('status').innerText()).includes(t('lab-cut-unwatched'));
  expect(rowsOf(await saved(page, t('lab-save-csv')))).toBe(isCut ? 2 : 4);
});
