import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useGame } from '../support/game';
import { deploy, expectAccessible, invite, linkInMenu } from '../support/online';
import { exportRecord, resealed } from '../support/records';
import { idle, LAPTOP, PHONE } from '../support/table';
import { button, LOCALES, wordsIn, type Words } from '../support/words';

const game = useGame();

const heading = (page: Page, name: string): Promise<void> =>
  page.getByRole('heading', { name, exact: true }).first().waitFor();

async function resign(page: Page, t: Words): Promise<void> {
  for (const message of ['menu', 'resign', 'resign-sure']) await button(page, t(message)).click();
}

test.each([
  ['en', LAPTOP],
  ['ru', PHONE],
] as const)(
  'from an invitation to a rematch, every screen is accessible (%s)',
  async (lang, on) => {
    const [t, options] = [wordsIn(lang), { ...on, locale: LOCALES[lang] }];
    const host = await game.open('/', options);
    const link = await invite(host, t);
    await host.getByText(t('loopback-only')).waitFor();
    await expectAccessible(host);

    const [guest, late] = [await game.open(link, options), await game.open(link, options)];
    const early = await game.open(`${host.url()}.`, options);
    await heading(early, t('lobby-early'));
    await expectAccessible(early);
    await heading(guest, t('lobby-guest'));
    expect(guest.url()).toBe(link);
    await guest.reload();
    const armies = guest.getByLabel(t('your-army'));
    await armies.selectOption({ index: 2 });
    const [army = ''] = (await armies.locator('option:checked').innerText()).split(' · ');
    await expectAccessible(guest);
    await button(guest, t('take-seat')).click();
    await host.getByText(t('opponent-here')).waitFor();
    await expect.poll(() => guest.url()).toBe(host.url());
    expect(await host.locator('.score .blue').textContent()).toContain(army.trim());

    await heading(late, t('lobby-late'));
    await expectAccessible(late);
    await button(late, t('watch-battle')).click();
    await heading(late, t('watching'));
    await expectAccessible(late);
    await Promise.all([late.close(), early.close()]);

    const carried = await linkInMenu(guest, t, 'seat-link');
    await expectAccessible(guest);
    await guest.close();
    await host.getByText(t('opponent-away')).waitFor();
    const moved = await game.open(`${carried}).`, options);
    await host.getByText(t('opponent-here')).waitFor();
    await expect.poll(() => moved.url()).toBe(host.url());
    await moved.reload();
    await deploy([host, moved], t);

    await resign(moved, t);
    await button(host, t('rematch')).click();
    await button(moved, t('decline')).click();
    await host.getByText(t('rematch-declined')).waitFor();
    await button(host, t('rematch')).click();
    await moved.getByText(t('fair-dice')).click();
    await button(moved, t('rematch-accept')).waitFor();
    await expectAccessible(moved);
    const first = host.url();
    await button(moved, t('rematch-accept')).click();
    await deploy([moved, host], t);
    expect(host.url()).not.toBe(first);
    expect(moved.url()).toBe(host.url());

    await host.getByRole('link', { name: t('home-link') }).click();
    await heading(host, t('result-won'));
    await expectAccessible(host);
    await button(host, t('delete')).first().click();
    await host.getByText(t('delete-resigns')).waitFor();
    await expectAccessible(host);
    await host.getByRole('dialog').getByText(t('delete'), { exact: true }).click();
    await moved.getByText(t('opponent-left')).waitFor();
    await heading(moved, t('result-won'));
    await host.locator(`[href="${new URL(moved.url()).pathname}"]`).waitFor({ state: 'detached' });
  },
);

const t = wordsIn('en');

test('a link uses the address that others can reach, and is copied without a clipboard', async () => {
  const host = await game.open();
  await host.route('**/api/server', (route) =>
    route.fulfill({ json: { addresses: ['http://table'], door: null, owner: false } }),
  );
  const link = await invite(host, t);
  expect(link).toMatch(/^http:\/\/table\/battle\/\w+#invite=\w+$/);
  await host.getByRole('img', { name: t('qr-code') }).waitFor();
  await expectAccessible(host);

  await host.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(host, t('copy')).click();
  await host.getByText(t('copied')).waitFor();
  await host.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await host.keyboard.press('ControlOrMeta+V');
  expect(await host.locator('textarea').inputValue()).toBe(link);
});

test('of two guests the slower is told so, and the quicker keeps his seat with no storage', async () => {
  const host = await game.open();
  const link = await invite(host, t);
  const [quick, slow] = [await game.open(), await game.open(link)];
  await quick.addInitScript(() => {
    const get = (): never => {
      throw new DOMException('', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await quick.goto(link);
  await slow.route('**/join', async (route) => {
    await button(quick, t('take-seat')).click();
    await host.getByText(t('watchers', { count: 1 })).waitFor();
    // With its own status, Chromium would log the refusal as an error.
    const refusal = await route.fetch();
    await route.fulfill({ response: refusal, status: 300 });
  });
  await button(slow, t('take-seat')).click();
  await button(slow, t('watch-battle')).click();
  await heading(slow, t('watching'));

  await quick.getByText(t('opponent-here')).waitFor();
  await quick.reload();
  await quick.getByText(t('opponent-here')).waitFor();
});

test('an invitation outlives a link with a wrong seat, and a restart of the server', async () => {
  const host = await game.open();
  const link = await invite(host, t);
  const address = host.url();
  await host.goto('about:blank');
  await host.goto(`${address}#seat=${'0'.repeat(32)}`);
  await heading(host, t('lobby-host'));
  expect(host.url()).toBe(address);

  await game.restart(() => host.getByText(t('reconnecting')).waitFor());
  expect(await host.getByLabel(t('invitation-link')).inputValue()).toBe(link);
  await button(await game.open(link), t('take-seat')).click();
  await host.getByText(t('opponent-here')).waitFor();
});

test('the printed address makes an owner, and leaves the address bar', async () => {
  const player = await game.open();
  await button(player, t('start-battle')).click();
  await idle(player);
  const entry = `[href="${new URL(player.url()).pathname}"]`;
  const owner = await game.open(game.ownerUrl);
  await owner.locator(entry).waitFor();
  const home = owner.url();
  expect(home).not.toContain('#');
  await owner.goto('about:blank');
  await owner.goto(`${home}#owner=${'0'.repeat(32)}`);
  await owner.locator(entry).click();
  await owner.locator('.prompt.mine').waitFor();
});

test('names holding HTML stay text on every screen', async () => {
  const name = `<img id=x src=x>'"&amp;{$side}--;`;
  const host = await game.open();
  await button(host, t('start-battle')).click();
  const record = JSON.parse(await exportRecord(host, t)) as { names: Record<string, unknown> };
  const [text, { names }] = [(en: string) => ({ en, ru: en }), record];
  names.title = text(name);
  names.sides = [text(`${name}1`), text(`${name}2`)];
  names.units = (names.units as unknown[]).map(() => text(name));
  const from = { record: resealed(JSON.stringify(record)) };
  const data = { from, players: ['person', 'guest'] };
  const answer = await host.request.post(new URL('/api/battles', host.url()).href, { data });
  const { id, seat } = (await answer.json()) as { id: string; seat: string };
  const shows = async (page: Page, where: string): Promise<void> => {
    await page.locator(where).getByText(name).first().waitFor();
    expect(await page.locator('#x').count()).toBe(0);
  };

  await host.goto(new URL(`/battle/${id}#seat=${seat}`, host.url()).href);
  await shows(host, 'main');
  const guest = await game.open(await host.getByLabel(t('invitation-link')).inputValue());
  await shows(guest, 'main');
  await button(guest, t('take-seat')).click();
  await shows(guest, '.score');
  expect(await guest.title()).toContain(name);
  await deploy([host, guest], t);
  await shows(guest, '[role=log]');
  await guest.getByRole('link', { name: t('home-link') }).click();
  await shows(guest, '[aria-labelledby=my-battles]');
  await button(guest, t('delete')).first().click();
  await shows(guest, 'dialog');
});
