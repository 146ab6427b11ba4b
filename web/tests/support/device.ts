// The site's IndexedDB, as other things on the device can get in its way.
import type { Page } from 'playwright-core';
import { addressOf } from './addresses';

const DATABASE = 'brick-conquest';
const QUOTA_BYTES = 16 << 20;

/** A tab of the same browser and origin, in which the game does not run. */
export async function tabBeside(page: Page, game: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(addressOf('favicon.svg', game));
  return tab;
}

/** The ids of the battles that the device keeps. */
export function storedBattles(page: Page): Promise<IDBValidKey[]> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction('heads').objectStore('heads').getAllKeys();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    return reading.result;
  }, DATABASE);
}

/** Makes every write of a battle wait, as a slow disk would. Gives what lets them through. */
export async function holdWrites(page: Page): Promise<() => Promise<void>> {
  const tab = await tabBeside(page, page.url());
  await tab.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('saved', 'readwrite').objectStore('saved');
    await new Promise<void>((held) => {
      const spin = (): void => void (store.count().onsuccess = () => (held(), spin()));
      spin();
    });
  }, DATABASE);
  return () => tab.close();
}

/** Does something, and gives the durability of the write of a battle that it then begins. */
export async function untilWriting(page: Page, action: () => Promise<void>): Promise<string> {
  const watch = await page.evaluateHandle(() => ({
    begun: new Promise<string>((resolve) => {
      IDBDatabase.prototype.transaction = new Proxy(
        Reflect.get(IDBDatabase.prototype, 'transaction'),
        {
          apply(begin, database, args) {
            const it = Reflect.apply(begin, database, args) as IDBTransaction;
            if (it.mode === 'readwrite' && it.objectStoreNames.contains('saved'))
              resolve(it.durability);
            return it;
          },
        },
      );
    }),
  }));
  await action();
  return watch.evaluate(({ begun }) => begun);
}

/** Gives the origin a small quota. Chromium remembers the room it found, so this comes first. */
export async function limitQuota(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: QUOTA_BYTES });
}

/** Uses up the quota with a database of noise. Gives what frees it again. */
export async function fillQuota(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(async (quota) => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('all', { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const fits = (size: number): Promise<boolean> =>
      new Promise((resolve) => {
        const writing = opening.result.transaction('all', 'readwrite');
        writing.objectStore('all').add(new Uint8Array(size).map(() => Math.random() * 256));
        [writing.oncomplete, writing.onabort] = [() => resolve(true), () => resolve(false)];
      });
    let used = 0;
    for (let size = quota / 4; size >= 256; size /= 4)
      while (await fits(size)) if ((used += size) > quota) throw new Error('There is no quota');
    opening.result.close();
  }, QUOTA_BYTES);
  return async () => {
    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('ballast').onsuccess = () => done(0))),
    );
  };
}
