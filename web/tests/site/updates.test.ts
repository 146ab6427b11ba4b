import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { useGame } from '../support/game';
import { install, startBattle } from '../support/offline';
import { log, press } from '../support/player';
import { idle } from '../support/table';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');
const PATIENTLY = { timeout: 60_000 };

type Release = 'old' | 'new';
let releases: string;

beforeAll(async () => {
  releases = await mkdtemp(join(tmpdir(), 'brick-conquest-'));
  await cp(game.folder, join(releases, 'old'), { recursive: true });
  // Unminified, every script has another name.
  const build = ['build', '--mode', 'site', '--minify', 'false', '--outDir', join(releases, 'new')];
  await promisify(execFile)('npx', ['vite', ...build], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { ...process.env, NODE_ENV: 'production' },
  });
}, 300_000);
beforeEach(() => publish('old'));
afterAll(() => rm(releases, { recursive: true }));

/** As most hosts do, it leaves none of the files that were there. */
async function publish(release: Release): Promise<void> {
  await rm(game.folder, { recursive: true });
  await cp(join(releases, release), game.folder, { recursive: true });
}

async function releaseOf(page: Page): Promise<Release> {
  const script = await page.locator('script[src]').getAttribute('src');
  const newPage = await readFile(join(releases, 'new', 'index.html'), 'utf8');
  return newPage.includes(`"${script}"`) ? 'new' : 'old';
}

/** Comes back to the page as to an app that was never closed. Gives what became of the update. */
function comeBack(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event('visibilitychange'));
    if (!registration.installing)
      await new Promise((found) => registration.addEventListener('updatefound', found));
    const worker = registration.installing as ServiceWorker;
    await new Promise((changed) => worker.addEventListener('statechange', changed));
    return worker.state;
  });
}

const goHome = (page: Page): Promise<void> => page.getByLabel(t('home-link')).click();

async function anotherTab(page: Page, address: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test('an update waits out a battle, and is taken on the first page', async () => {
  const page = await game.open();
  await install(page);
  await publish('new');
  expect(await comeBack(page)).toBe('installed');

  // The host no longer has this tab's scripts.
  await page.reload();
  await idle(page);
  const [battle, before] = [page.url(), await log(page)];
  expect(await releaseOf(page)).toBe('old');

  await goHome(page);
  await expect.poll(() => releaseOf(page), PATIENTLY).toBe('new');
  await game.restart(async () => {
    await page.goto(battle);
    await idle(page);
    expect([await releaseOf(page), await log(page)]).toEqual(['new', before]);
  });
});

test('all tabs stay with one release, and change together', async () => {
  const first = await game.open();
  await install(first);
  await publish('new');
  expect(await comeBack(first)).toBe('installed');

  const second = await anotherTab(first, game.url);
  await startBattle(second);
  await goHome(first);
  const busyTabs = () => first.evaluate(async () => (await navigator.locks.query()).held?.length);
  await expect.poll(busyTabs).toBe(1);
  await press(second, t('deploy-for-me'));
  await first.getByRole('link', { name: t('door-armies') }).click();
  await button(first, t('shelf-open')).waitFor();
  await goHome(second);
  await button(second, t('start-battle')).waitFor();
  expect([await releaseOf(first), await releaseOf(second)]).toEqual(['old', 'old']);

  await goHome(first);
  for (const tab of [first, second]) await expect.poll(() => releaseOf(tab), PATIENTLY).toBe('new');
});

test('a tab keeps its own files if the browser changes workers late', async () => {
  const page = await game.open();
  await install(page);
  await idle(page);
  await publish('new');
  expect(await comeBack(page)).toBe('installed');
  const cacheSizes = (): Promise<number[]> =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return Promise.all(all.map(async (cache) => (await cache.keys()).length));
    });
  const [files] = await cacheSizes();
  await expect.poll(cacheSizes, PATIENTLY).toEqual([files, files]);
  await page.evaluate(async () => {
    const waiting = (await navigator.serviceWorker.ready).waiting as ServiceWorker;
    waiting.postMessage({ type: 'SKIP_WAITING' });
    while (waiting.state !== 'activated')
      await new Promise((changed) => waiting.addEventListener('statechange', changed));
  });

  // This starts a worker, from a script that the host no longer has.
  await button(page, t('menu')).click();
  await page.getByRole('link', { name: t('rulebook'), exact: true }).click();
  await page.locator('main', { hasText: 'Leaders and mustering' }).waitFor();
  expect(await releaseOf(page)).toBe('old');
  await goHome(page);
  await expect.poll(() => releaseOf(page), PATIENTLY).toBe('new');
});

test('half an upload is no update', async () => {
  const page = await game.open();
  await install(page);
  await publish('new');
  await cp(join(releases, 'old', 'index.html'), join(game.folder, 'index.html'));
  expect(await comeBack(page)).toBe('redundant');
  await page.reload();
  await idle(page);
  expect(await releaseOf(page)).toBe('old');
});

test('a copy in a folder below keeps its own files through an update of the one above', async () => {
  const addCopy = () => cp(join(releases, 'old'), join(game.folder, 'club'), { recursive: true });
  await addCopy();
  const above = await game.open();
  await install(above);
  const below = await anotherTab(above, `${game.url}club/`);
  await button(below, t('start-battle')).waitFor();
  let loads = 0;
  below.on('load', () => loads++);
  await install(below);

  await publish('new');
  await addCopy();
  expect(await comeBack(above)).toBe('installed');
  await goHome(above);
  await expect.poll(() => releaseOf(above), PATIENTLY).toBe('new');
  expect(loads).toBe(0);

  await (await below.context().newCDPSession(below)).send('Network.clearBrowserCache');
  await game.restart(async () => {
    await below.reload();
    await idle(below);
    expect(await releaseOf(below)).toBe('old');
  });
});
