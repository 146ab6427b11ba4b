// An edition as one thing: opened, added to, saved, linked, mirrored and brought to a guest.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from '../support/addresses';
import { seriousFindings } from '../support/axe';
import { openEverything, saveEverything, unpacked } from '../support/belongings';
import { pick } from '../support/files';
import { useGame } from '../support/game';
import { invite } from '../support/online';
import { openWithStorage, sample } from '../support/samples';
import { PHONE } from '../support/table';
import { button, LOCALES, wordsIn } from '../support/words';

const game = useGame();
const [t, ru] = [wordsIn('en'), wordsIn('ru')];

/** It lies on its side and names its camera. Upright, it is red above and blue below. */
const PHOTO = readFileSync(
  new URL('../../../crates/files/tests/samples/photo.jpg', import.meta.url),
);

const chosen = (page: Page, label: string): Promise<string> =>
  page.getByRole('combobox', { name: label }).locator(':checked').innerText();

async function drop(page: Page, name: string, file: Buffer): Promise<void> {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, [...file]] as const,
  );
}

test('the example opens in one press, and goes to a guest without replacing his own', async () => {
  const host = await game.open();
  await button(host, t('edition-example')).click();
  await host.locator('[data-army=blue] image').first().waitFor();
  await host.getByLabel(t('scenario')).selectOption('king');
  expect(await chosen(host, t('your-army'))).toBe('The Dragon’s Brood');
  expect(await host.getByLabel(t('your-army')).locator('option').count()).toBe(2);
  const link = new URL(await invite(host, t));

  const guest = await openWithStorage(game, link.pathname + link.hash, sample('storage-1.json'));
  const own = () => guest.evaluate(() => localStorage['brick-conquest:shelf:ruleset:1'] as string);
  const before = await own();
  await guest.locator('[data-army=blue] image').waitFor();
  expect(await chosen(guest, ru('your-army'))).toBe('Королевство');
  expect(await own()).toBe(before);
  await button(guest, ru('edition-keep')).click();
  expect(await own()).toContain(before.slice(0, -1));
  await button(guest, ru('take-seat')).click();
  await button(host, t('deploy-for-me')).click();
  await button(guest, ru('deploy-for-me')).click();
  await expect.poll(() => guest.locator('#table [data-figure] image').count()).toBe(4);
  await goTo(guest, link.pathname.replace('battle', 'rules'));
  await guest.locator('#own-1').getByRole('img', { name: 'Дракон' }).waitFor();
  expect(await guest.locator('#own-1').innerText()).toContain('Из редакции «Драконий брод»');
});

test('an author adds a photo, a chapter and an army, and a friend gets them by file and by link', async () => {
  const page = await game.open('/workshop/rules', { locale: LOCALES.ru, ...PHONE });
  const dialog = page.getByRole('dialog');
  await button(page, `${ru('ruleset-edit')}: Мечник`).tap();
  await pick(page, ru('portrait-take'), 'photo.jpg', PHOTO);
  const window = dialog.locator('canvas');
  await window.hover();
  const { x, y, height } = (await window.boundingBox()) ?? { x: 0, y: 0, height: 0 };
  const devtools = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x: x + 20, y: y + 10 }]],
    ['touchMove', [{ x: x + 20, y: y + height - 10 }]],
    ['touchEnd', []],
  ] as const)
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
  const low = await window.evaluate((it: HTMLCanvasElement) => [
    ...(it.getContext('2d')?.getImageData(256, 400, 1, 1).data ?? []),
  ]);
  expect(low[0], 'the red half is in the window').toBeGreaterThan(200);
  await button(dialog, ru('figure-save')).tap();
  await page.getByRole('row', { name: 'Мечник' }).locator('image').waitFor();

  await button(page, ru('edition-new-chapter')).tap();
  const text = '# Кони\n![Он](swordsman) <img src=x> [сюда](javascript:alert(1)) **скачут**';
  await dialog.getByRole('textbox').fill(text);
  await dialog.getByRole('img', { name: 'Он' }).waitFor();
  expect(await dialog.getByRole('article').innerText()).toContain('<img src=x> сюда скачут');
  expect(await dialog.getByRole('link').count()).toBe(0);
  await button(dialog, ru('edition-chapter-save')).tap();

  await page.getByRole('link', { name: ru('edition-make-army') }).tap();
  await button(page, ru('muster-copy-to-edit')).first().tap();
  await button(page, ru('muster-print')).tap();
  await page.locator('.pages .portrait').first().waitFor();
  await goTo(page, '/workshop/rules');
  await page.getByLabel(ru('edition-add-army')).selectOption({ index: 1 });
  expect(await seriousFindings(page)).toEqual([]);
  const saving = page.waitForEvent('download');
  await button(page, ru('edition-save')).tap();
  const zip = await readFile(await (await saving).path());
  await button(page, ru('edition-share')).tap();
  const link = await dialog.getByRole('textbox').inputValue();

  const friend = await game.open();
  await button(friend, t('edition-open')).waitFor();
  // With its own status, Chromium would log the refusal as an error.
  await friend.route(
    '**/edition/open',
    async (route) => route.fulfill({ response: await route.fetch(), status: 300 }),
    { times: 1 },
  );
  await drop(friend, 'cut.zip', zip.subarray(0, 99));
  await friend.getByText('The zip is damaged').waitFor();
  await button(friend, t('close')).click();
  await drop(friend, 'mine.zip', zip);
  await friend.locator('[data-army=red] image').first().waitFor();
  await friend.goto(link);
  await button(friend, t('edition-keep-and-play')).click();
  const options = friend.getByRole('combobox', { name: t('shelf-rules') }).locator('option');
  await expect
    .poll(() => options.allInnerTexts())
    .toEqual([t('shelf-default-rules'), 'Моя редакция']);
});

test('a linked edition is whole in the owner’s database and in the file of everything', async () => {
  const secret = new URL(game.ownerUrl).hash;
  const page = await game.open(`/${secret}`);
  await button(page, t('edition-open')).waitFor();
  await goTo(page, `/edition#${sample('edition-link-1.txt')}`);
  await button(page, t('edition-keep-and-play')).click();
  const file = await saveEverything(page, t);
  const contents = unpacked(file).files.ruleset?.[0]?.doc.contents as Record<string, object>;
  expect(Object.values(contents).map((it) => Object.keys(it).length)).toEqual([2, 3, 3, 1]);

  const [cleared, elsewhere] = [await game.open(`/${secret}`), await game.open()];
  await openEverything(elsewhere, t, file);
  for (const it of [cleared, elsewhere])
    await it.locator('[data-army=blue] image').first().waitFor();
});
