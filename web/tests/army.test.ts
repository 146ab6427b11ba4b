import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { goTo } from './support/addresses';
import { seriousFindings } from './support/axe';
import { useGame } from './support/game';
import { giveOrder, pointing } from './support/player';
import { idle, PHONE } from './support/table';
import { button, LOCALES, wordsIn, type Words } from './support/words';

const game = useGame();
const en = wordsIn('en');

const ARMIES = '/workshop/armies';
const NAME = 'Дружина Ёжика';
const FILE = `format = 1
name = "${NAME}"
profiles.hedgehog = { name = "Ёжик", points = 7 }
units = [{ name = "<b>Иглы</b>", front = ["hedgehog", " Swordsman"] }]`;

const slot = (page: Page, place: string): Locator => page.locator(`#slot-0-${place}`);
const profile = (page: Page, key: string): Locator => page.locator(`[data-profile="${key}"]`);

async function faults(page: Page): Promise<string> {
  await idle(page);
  return (await page.getByRole('alert').allInnerTexts()).join('\n');
}

async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: 'army.toml', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

/** A new army with a profile of its own, who shoots across the table and so soon rolls dice. */
async function beginWith(page: Page, t: Words, name: string, by: 'click' | 'tap'): Promise<void> {
  await button(page, t('muster-new'))[by]();
  await button(page, t('muster-own-new'))[by]();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(t('figure-name'), { exact: true }).fill(name);
  await dialog.getByLabel(t('figure-range')).fill('40');
  await dialog.getByLabel(t('figure-wounds')).fill('9');
  await dialog.getByLabel(t('figure-points'), { exact: true }).fill('21');
  await button(page, t('figure-save'))[by]();
  await dialog.waitFor({ state: 'detached' });
}

/** The log names units, so the army's only unit must have nobody else in it. */
async function fightUntilHeRolls(page: Page, t: Words, name: string, by: 'click' | 'tap') {
  await page.getByLabel(t('muster-unit-name')).fill('Irregulars');
  await idle(page);
  const cost = Number(await page.locator('[data-gauge=points] b').innerText());
  await button(page, t('muster-to-battle'))[by]();
  const [red = 0, blue = 0] = await Promise.all(
    ['red', 'blue'].map(async (side) =>
      parseInt(await page.locator(`[data-army=${side}] b`).innerText()),
    ),
  );
  expect(red).toBe(cost);
  await page.getByText(t('armies-unequal', { red, blue })).waitFor();
  await page.getByLabel(t('your-side')).selectOption('blue');
  await page.locator(`[data-army=blue] .unit[title*=${name}]`).waitFor();
  await page.getByLabel(t('your-side')).selectOption('red');
  await button(page, t('start-battle'))[by]();
  await button(page, t('deploy-for-me'))[by]();
  const [hands, deeds] = [pointing(page, t, by), { moves: 0, rolls: 0 }];
  for (await idle(page); !(await button(page, t('roll')).isVisible()); await idle(page)) {
    await giveOrder(page, t, hands, deeds);
  }
  expect(await page.getByRole('main').innerText()).toContain(name);
  await hands.press('roll');
  const hisRoll = { hasText: /:\s*(Отряд «)?Irregulars/ };
  await page.locator('[role=log] .line:has(.dice)', hisRoll).first().waitFor({ state: 'attached' });
}

test('an army with a figure of my own is built by dragging, and fights', async () => {
  const page = await game.open(ARMIES);
  await beginWith(page, en, 'Slinger', 'click');
  await profile(page, 'slinger').dragTo(slot(page, 'rear-0'));
  expect(await faults(page)).toMatch(/A2.*R3/s);
  expect(await button(page, en('muster-to-battle')).isDisabled()).toBe(true);

  await slot(page, 'rear-0').dragTo(slot(page, 'front-0'));
  for (const place of ['front-1', 'rear-0'])
    await profile(page, 'slinger').dragTo(slot(page, place));
  await profile(page, 'swordsman').dragTo(slot(page, 'rear-1'));
  await profile(page, 'captain').dragTo(slot(page, 'post-left'));
  await slot(page, 'post-left').dragTo(slot(page, 'post-rear'));
  expect(await faults(page)).toBe('');
  await page.getByLabel(en('post-gap')).pressSequentially('3,5');
  expect(await faults(page)).toMatch(/3\.5″.*A6/s);
  expect(await seriousFindings(page)).toEqual([]);

  await slot(page, 'post-rear').dragTo(page.locator('#palette'));
  await profile(page, 'slinger').dragTo(slot(page, 'rear-1'));
  expect(await faults(page)).toBe('');
  expect(await page.locator('[data-gauge=points] b').innerText()).toBe('84');
  await fightUntilHeRolls(page, en, 'Slinger', 'click');
});

test('the same is done by taps on a phone, in Russian', async () => {
  const [page, t] = [await game.open(ARMIES, { ...PHONE, locale: LOCALES.ru }), wordsIn('ru')];
  await beginWith(page, t, 'Пращник', 'tap');
  await profile(page, 'пращник').tap();
  await slot(page, 'front-0').tap();
  await slot(page, 'front-1').tap();
  await profile(page, 'пращник').tap();
  await profile(page, 'captain').tap();
  await slot(page, 'post-right').tap();
  expect(await faults(page)).toContain('R3');
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await slot(page, 'post-right').tap();
  await button(page, t('muster-dismiss')).tap();
  expect(await faults(page)).toBe('');
  await fightUntilHeRolls(page, t, 'Пращник', 'tap');
});

test('a finger drags a figure from the strip into the box', async () => {
  const page = await game.open(ARMIES, PHONE);
  await button(page, en('muster-new')).tap();
  await idle(page);
  await slot(page, 'front-0').evaluate((it) => it.scrollIntoView({ block: 'center' }));
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove', target: Locator, up = 0) => {
    const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
    const touchPoints = [{ x: x + 25, y: y + 25 - up }];
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', profile(page, 'swordsman'));
  await touch('touchMove', profile(page, 'swordsman'), 40);
  await touch('touchMove', slot(page, 'front-0'));
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'First rank, left: Swordsman').waitFor();
});

test('the keyboard places, removes and undoes, and a scenario objects to too many units', async () => {
  const page = await game.open(ARMIES);
  await importFile(page, FILE);
  await idle(page);
  await slot(page, 'rear-0').focus();
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  const focused = page.locator(':focus');
  expect(await focused.getAttribute('aria-label')).toBe('Second rank, left: Ёжик');
  await page.keyboard.press('Delete');
  expect(await focused.getAttribute('aria-label')).toBe('Second rank, left: empty');
  await page.keyboard.press('Control+z');
  expect(await focused.getAttribute('aria-label')).toBe('Second rank, left: Ёжик');

  for (let copy = 0; copy < 8; copy++) await button(page, en('muster-unit-copy')).first().click();
  expect(await faults(page)).toContain('9 units');
  await page.getByLabel(en('muster-limits')).selectOption('');
  expect(await faults(page)).toBe('');
});

test('one file imported twice gives two armies, and editing one leaves the other', async () => {
  const page = await game.open(ARMIES);
  await importFile(page, FILE);
  await idle(page);
  const first = page.url();
  await importFile(page, FILE);
  await page.waitForURL((url) => url.href !== first);
  expect(await page.getByLabel(en('muster-name')).inputValue()).toBe(`${NAME} (2)`);
  await page.getByLabel(en('muster-name')).fill('Second');
  await profile(page, 'troll').dragTo(slot(page, 'front-0'));

  await page.reload();
  await button(page, 'First rank, left: Troll').waitFor();
  await button(page, en('delete')).click();
  await button(page, en('muster-delete')).click();
  await button(page, en('muster-copy-to-edit')).first().waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('link', { name: en('muster-open') }).click();
  await button(page, 'First rank, left: Ёжик').waitFor();
  expect(await page.getByLabel(en('muster-name')).inputValue()).toBe(NAME);
});

test('an army whose profile was removed opens, names what is missing and can be mended', async () => {
  const page = await game.open(ARMIES);
  await importFile(page, FILE);
  await button(page, en('muster-own-remove', { name: 'Ёжик' })).click();
  await page.reload();
  expect(await faults(page)).toMatch(/no profile .hedgehog/);
  await profile(page, 'archer').dragTo(slot(page, 'front-0'));
  expect(await faults(page)).toBe('');
});

test('«Дружина Ёжика» goes by link to another browser, and from there into a file', async () => {
  const page = await game.open(ARMIES);
  await importFile(page, FILE);
  await button(page, en('muster-share')).click();
  const link = await page.getByRole('textbox', { name: en('muster-share-title') }).inputValue();

  const friend = await game.open(`${link}.`);
  await friend.getByRole('article', { name: NAME }).getByText('<b>Иглы</b>: Ёжик').waitFor();
  expect(await seriousFindings(friend)).toEqual([]);
  await button(friend, en('muster-keep')).click();
  const saving = friend.waitForEvent('download');
  await button(friend, en('shelf-save')).click();
  const saved = await readFile(await (await saving).path(), 'utf8');
  for (const words of [NAME, '<b>Иглы</b>', 'Ёжик"']) expect(saved).toContain(words);
});

test('a link that is cut short, altered, huge or no army says so', async () => {
  const packed = (text: string): string => deflateSync(text).toString('base64url');
  const sound = packed(FILE);
  const page = await game.open(ARMIES);
  for (const [fragment, words] of [
    [sound.slice(0, -9), en('muster-link-damaged')],
    [packed(' '.repeat(20 << 20)), en('muster-link-too-large')],
    [`${sound.slice(0, 60)}AAAA${sound.slice(64)}`, en('muster-link-damaged')],
    [packed('{"format": 2, "name": "Next", "units": []}'), 'format'],
  ] as const) {
    await goTo(page, `${ARMIES}/shared#${fragment}`);
    await page.getByRole('alert').getByText(words).waitFor();
    expect(await button(page, en('muster-keep')).count()).toBe(0);
  }
});
