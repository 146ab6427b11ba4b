// The site has no server to remember a battle, so the device must lose none.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { battleOf, goTo, linksTo } from '../support/addresses';
import { fillQuota, holdWrites, limitQuota, tabBeside, untilWriting } from '../support/device';
import { useGame } from '../support/game';
import { expectAgreement, sightOf } from '../support/online';
import { log, press } from '../support/player';
import { playPosition, unit } from '../support/positions';
import { exportRecord, replayed } from '../support/records';
import { sample } from '../support/samples';
import { idle, positionsOf } from '../support/table';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

/** The man who may step up keeps the Guard's activation open after its attack. */
const units = [
  unit('Guard', 'red', [20, 12, 270], ['sword', null, 'sword']),
  unit('Wardens', 'blue', [18, 12, 180], ['sword', 'sword', 'bow', 'bow']),
];
const AGAINST_KNIGHT = { players: ['person', { computer: 'knight' }] };

async function start(request?: object): Promise<Page> {
  const page = await game.open();
  await playPosition(page, { units }, request);
  return page;
}

/** Another tab on the same battle. */
async function twin(page: Page, address = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await idle(tab);
  return tab;
}

async function reopened(page: Page): Promise<Page> {
  const address = page.url();
  await page.close();
  return twin(page, address);
}

test('an order is shown only once IndexedDB has it', async () => {
  const page = await start();
  const before = await sightOf(page);
  const release = await holdWrites(page);
  expect(await untilWriting(page, () => button(page, t('roll')).click())).toBe('strict');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await sightOf(page)).toEqual(before);
  expect(await page.getByRole('main').getAttribute('aria-busy')).toBe('true');

  await release();
  await idle(page);
  expect(await log(page)).toContain('Guard strike Wardens');
  const shown = await sightOf(page);
  expect(await sightOf(await reopened(page))).toEqual(shown);
});

test('a tab closed while an order is written leaves the battle whole, and it goes on', async () => {
  const page = await start();
  await press(page, t('roll'));
  const [address, before] = [page.url(), await sightOf(page)];
  const release = await holdWrites(page);
  await untilWriting(page, () => button(page, t('end-activation')).click());
  await page.close();
  await release();

  const again = await twin(page, address);
  expect(await sightOf(again)).toEqual(before);
  await press(again, t('end-activation'));
  expect(await again.locator('.prompt').getAttribute('data-turn')).toBe('blue');
});

test('a tab closed while the computer thinks loses nothing, and he thinks again', async () => {
  const page = await start(AGAINST_KNIGHT);
  // His worker never hears the question, so he is thinking for as long as the tab lives.
  const thinker = await page.evaluateHandle(() => ({
    asked: new Promise<void>((resolve) => {
      Worker.prototype.postMessage = new Proxy(Reflect.get(Worker.prototype, 'postMessage'), {
        apply: (post, worker, args: [{ path?: string[] }]): unknown =>
          args[0].path?.[0] === 'play' ? resolve() : Reflect.apply(post, worker, args),
      });
    }),
  }));
  await press(page, t('roll'));
  await button(page, t('end-activation')).click();
  await thinker.evaluate(({ asked }) => asked);
  await page.getByText(t('thinking')).waitFor();
  const seen = await log(page);
  expect(seen).not.toContain('Round 2');

  const again = await reopened(page);
  await expect.poll(() => log(again)).toContain('Round 2');
  expect((await log(again)).slice(0, seen.length)).toBe(seen);
});

test('with the quota full an order is refused and changes nothing, until there is room', async () => {
  const page = await game.open();
  await limitQuota(page);
  await playPosition(page, { units });
  const [id, before] = [await battleOf(page), await sightOf(page)];
  const free = await fillQuota(page);

  await press(page, t('roll'));
  await page.getByRole('alert').getByText(t('refused-storage-full')).waitFor();
  expect(await sightOf(page)).toEqual(before);
  expect(JSON.parse(await exportRecord(page, t))).toHaveProperty('checksum');
  await page.getByRole('link', { name: t('home-link') }).click();
  await button(page, t('start-battle')).click();
  await page.getByRole('alert').getByText(t('refused-storage-full')).waitFor();
  await linksTo(page, `/battle/${id}`).click();
  await idle(page);
  expect(await sightOf(page)).toEqual(before);

  await free();
  await press(page, t('roll'));
  expect(await log(page)).toContain('Guard strike Wardens');
});

test('two tabs follow one battle, and of two orders at once the second is refused', async () => {
  const first = await start();
  const second = await twin(first);
  const release = await holdWrites(first);
  await untilWriting(first, () => button(first, t('roll')).click());
  await untilWriting(second, () => button(second, t('hold')).click());
  await release();

  await second.getByRole('alert').getByText(t('refused-stale')).waitFor();
  await expectAgreement(first, second);
  expect(await log(second)).toContain('Guard strike Wardens');
  await press(second, t('end-activation'));
  await first.locator('.prompt[data-turn=blue]').waitFor();

  await goTo(second, '/');
  await button(second, t('delete')).click();
  await button(second.getByRole('dialog'), t('delete')).click();
  await first.getByRole('heading', { name: t('no-battle') }).waitFor();
});

test('the computer, thinking in two tabs, gives each order once', async () => {
  const first = await start(AGAINST_KNIGHT);
  const second = await twin(first);
  await press(first, t('hold'));
  await expect.poll(() => log(first)).toContain('Round 2');
  await expectAgreement(first, second);
  expect(await log(second)).not.toContain('Round 3');
  const [one, other] = [await exportRecord(first, t), await exportRecord(second, t)];
  expect([other, replayed(one).round]).toEqual([one, 2]);
});

test('a battle kept in format 1 is listed, opens, and is played on with its own dice', async () => {
  const page = await game.open('about:blank');
  const kept = JSON.parse(sample('kept-battle-1.json')) as { head: { id: string }; saved: string };
  const tab = await tabBeside(page, game.url);
  await tab.evaluate(async ({ head, saved }) => {
    const opening = indexedDB.open('brick-conquest', 1);
    opening.onupgradeneeded = () => {
      const heads = opening.result.createObjectStore('heads', { keyPath: 'id' });
      heads.createIndex('changed', 'changed');
      heads.put(head);
      opening.result.createObjectStore('saved').put(saved, head.id);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, kept);

  await tab.goto(game.url);
  await linksTo(tab, `/battle/${kept.head.id}`).click();
  await idle(tab);
  expect(await tab.locator('[data-computer]').innerText()).toContain(t('level-knight'));
  expect(await positionsOf(tab, '[data-tray]')).toHaveLength(2);
  expect(await log(tab)).toContain('Guard strike Wardens in the flank');
  await press(tab, t('end-activation'));
  await expect.poll(() => log(tab)).toContain('Round 2');
  await press(tab, t('menu'), t('resign'), t('resign-sure'));
  const { dice } = replayed(await exportRecord(tab, t));
  expect(dice).toMatchObject([{ first: 1, proven: true }]);
});
