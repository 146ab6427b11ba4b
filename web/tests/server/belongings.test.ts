// The owner's files and progress in his server's database, and what a saved file must not give away.
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Belonging } from '../../src/api/types';
import { goTo, pathOf } from '../support/addresses';
import { openEverything, saveEverything, unpacked } from '../support/belongings';
import { useGame } from '../support/game';
import { seatTwo } from '../support/online';
import { openWithStorage, sample } from '../support/samples';
import { button, wordsIn } from '../support/words';

const game = useGame();
const [t, ru] = [wordsIn('en'), wordsIn('ru')];

const ARMIES = '/workshop/armies';

const secret = (): string => new URL(game.ownerUrl).hash.replace('#owner=', '');
const asOwner = (path: string): Promise<Page> => game.open(`${path}#owner=${secret()}`);

/** The values in the database. */
async function kept(): Promise<string> {
  const headers = { 'x-owner-secret': secret(), 'content-type': 'application/json' };
  const answer = await fetch(new URL('/api/belongings', game.url), {
    method: 'POST',
    headers,
    body: '[]',
  });
  return ((await answer.json()) as Belonging[]).map(({ value }) => value).join('\n');
}

async function newArmy(page: Page, name: string): Promise<string> {
  await button(page, t('muster-new')).click();
  await page.getByLabel(t('muster-name')).fill(name);
  return pathOf(page.url());
}

test('what the first release left in the owner’s browser moves to the database', async () => {
  const guest = await game.open(ARMIES);
  await newArmy(guest, 'A guest’s own');
  const old = await openWithStorage(game, `/#owner=${secret()}`, sample('storage-1.json'));
  await expect.poll(kept).toContain('Дружина Ёжика');
  const before = unpacked(await saveEverything(old, ru));
  await game.restart(async () => {});

  const clean = await asOwner(`${ARMIES}/13scetd1wfr7qx`);
  expect(await clean.getByLabel(t('muster-name')).inputValue()).toBe('Дружина Ёжика');
  expect(unpacked(await saveEverything(clean, t))).toEqual({ ...before, journal: [] });
  await clean.getByText(t('belongings-on-server')).waitFor();

  const { files, lessons } = unpacked(await saveEverything(guest, t));
  expect([Object.values(files).flat().length, lessons]).toEqual([1, []]);
  expect(await kept()).not.toContain('A guest’s own');
});

test('two browsers and two tabs lose nothing, and a deleted file stays deleted', async () => {
  const first = await asOwner(ARMIES);
  const path = await newArmy(first, 'Levy');
  await expect.poll(kept).toContain('Levy');
  const second = await asOwner(path);
  // The browser logs every request that fails.
  second.removeAllListeners('console');
  await second.getByLabel(t('muster-name')).waitFor();
  await second.context().setOffline(true);
  await second.getByLabel(t('muster-name')).fill('Typed offline');
  await first.getByLabel(t('muster-name')).fill('Typed first');
  const tab = await first.context().newPage();
  await tab.goto(new URL(ARMIES, game.url).href);
  await newArmy(tab, 'In a tab');
  await expect.poll(kept).toContain('Typed first');
  await second.context().setOffline(false);
  await expect.poll(kept).toContain('Typed offline');

  const names = async (page: Page): Promise<unknown[]> => {
    const armies = unpacked(await saveEverything(page, t)).files.army ?? [];
    return armies
      .map(({ doc }) => doc.name)
      .filter((it) => it !== 'Дружина Ёжика')
      .sort();
  };
  expect(await names(first)).toEqual(['In a tab', 'Typed first', 'Typed offline']);

  await goTo(first, path);
  await button(first, t('delete')).click();
  await button(first, t('muster-delete')).click();
  await expect.poll(kept).not.toContain('Typed offline');
  expect(await names(second)).toEqual(['In a tab', 'Typed first']);
});

test('a saved file has no secret, and no seed of a live online battle', async () => {
  const [host] = await seatTwo(game, t);
  await goTo(host, `/#owner=${secret()}`);
  await host.getByText(t('belongings-on-server')).waitFor();
  const file = await saveEverything(host, t);
  const held = await host.evaluate(() => localStorage.getItem('brick-conquest:seats:1'));
  const secrets = [secret(), ...(JSON.parse(held ?? '') as string[][]).flat()];
  expect(secrets).toHaveLength(3);
  for (const it of secrets) expect(gunzipSync(file).toString()).not.toContain(it);
  const seeds = unpacked(file).battles.map(({ record }) => record.dice.map(({ seed }) => seed));
  expect(seeds).toEqual([[null]]);

  expect(await openEverything(host, t, file)).toContain(t('belongings-opened-nothing'));
  const stranger = await game.open();
  await openEverything(stranger, t, file);
  await stranger.getByRole('listitem').getByText(t('same-screen')).waitFor();
});
