import { createHash } from 'node:crypto';
import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, test } from 'vitest';
import { useGame } from '../support/game';
import { expectAgreement, linkInMenu, seatTwo, sightOf, toAct } from '../support/online';
import { giveOrder, pointing } from '../support/player';
import { clickTable, idle, positionsOf } from '../support/table';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

/** Selects a unit and pins a short step forward. */
async function draftStep(page: Page, inches: number): Promise<void> {
  if (await button(page, t('hold')).isVisible()) await pointing(page, t, 'click').selectUnit();
  await idle(page);
  const north = (await page.locator('.prompt').getAttribute('data-turn')) === 'red';
  for (let half = 0; half < 2 * inches; half++)
    await page.keyboard.press(north ? 'ArrowUp' : 'ArrowDown');
  await idle(page);
}

async function step(page: Page, inches: number): Promise<void> {
  await draftStep(page, inches);
  await button(page, t('confirm-move')).click();
}

/** If the unit has moved and has several strikers, holds one back and reloads. */
async function reloadWithPicks(page: Page): Promise<boolean> {
  const picks = page.getByRole('region', { name: t('attack') }).getByRole('combobox');
  const spare = page.locator('.attack li:first-child option[value=""]:not(:checked)');
  if (!(await spare.count()) || !(await button(page, t('end-activation')).isVisible()))
    return false;
  await picks.first().selectOption('');
  await idle(page);
  const pending = async (): Promise<unknown> => [
    await page.title(),
    await page.locator('.orders h2').innerText(),
    await picks.evaluateAll((all: HTMLSelectElement[]) => all.map((it) => it.value)),
    await button(page, t('roll')).isEnabled(),
  ];
  const before = await pending();
  await page.reload();
  await idle(page);
  expect(await picks.first().inputValue()).toBe('');
  expect(await pending()).toEqual(before);
  return true;
}

test('two browsers play to the end before a spectator, through a reload and a restart', async () => {
  const pages = await seatTwo(game, t);
  const [host, guest] = pages;
  const spectator = await game.open(await linkInMenu(host, t, 'spectator-link'));
  await button(host, t('fair-dice')).click();
  const commitment = await host.locator('dialog dd code').innerText();
  await button(host, t('close')).click();
  await host.getByText(t('watchers', { count: 1 })).waitFor();
  await spectator.getByRole('heading', { name: t('watching') }).waitFor();
  expect(await spectator.locator('.actions button').count()).toBe(0);

  const hands = [pointing(host, t, 'click'), pointing(guest, t, 'click')] as const;
  const deeds = { moves: 0, rolls: 0 };
  let [reloaded, restarted] = [false, false];
  for (let page = await toAct(pages); page; page = await toAct(pages, page)) {
    reloaded ||= await reloadWithPicks(page);
    if (!restarted && deeds.rolls > 0) {
      const before = await expectAgreement(page, host, guest, spectator);
      await game.restart(() => page.locator('.presence.bad').waitFor());
      for (const each of pages) await each.getByText(t('opponent-here')).waitFor();
      expect(await expectAgreement(page, host, guest, spectator)).toEqual(before);
      restarted = true;
    }
    await giveOrder(page, t, hands[page === host ? 0 : 1], deeds);
  }

  expect([reloaded, restarted]).toEqual([true, true]);
  for (const page of [host, guest, spectator]) await page.locator('#result').waitFor();
  await expectAgreement(host, guest, spectator);
  const headlines = await Promise.all(pages.map((page) => page.locator('#result').innerText()));
  expect([
    [t('result-lost'), t('result-won')],
    [t('result-draw'), t('result-draw')],
  ]).toContainEqual(headlines.map((it) => it.trim()).sort());
  const seed = await spectator.locator('.orders dd code').last().textContent();
  expect(
    createHash('sha256')
      .update(seed ?? '', 'hex')
      .digest('hex'),
  ).toBe(commitment);
}, 240_000);

test('after two moves, two undos and a new move, both screens agree', async () => {
  const pages = await seatTwo(game, t);
  const mover = (await toAct(pages)) as Page;
  const other = pages[0] === mover ? pages[1] : pages[0];
  expect(await mover.title()).toContain(t('turn-you', { count: 5 }));
  expect(await other.title()).not.toContain(t('turn-you', { count: 5 }));

  const start = await expectAgreement(mover, other);
  await step(mover, 1);
  const first = await expectAgreement(mover, other);
  await step(mover, 1);
  const second = await expectAgreement(mover, other);
  for (const earlier of [first, start]) {
    await button(mover, t('undo')).click();
    expect(await expectAgreement(mover, other)).toEqual(earlier);
  }
  await step(mover, 3);
  const last = await expectAgreement(mover, other);
  expect(new Set([start, first, second, last].map((it) => JSON.stringify(it))).size).toBe(4);
  await other.reload();
  await idle(other);
  expect(await sightOf(other)).toEqual(last);
});

test('a socket that died in a sleep is replaced, and the drafted order is still there', async () => {
  const page = await game.open();
  const lines: WebSocketRoute[] = [];
  await page.routeWebSocket(/socket$/, (line) => void (lines.push(line), line.connectToServer()));
  await page.clock.install();
  await page.reload();
  await button(page, t('start-battle')).click();
  await idle(page);
  await clickTable(page, [12, 3]);
  await idle(page);

  lines[0]?.onMessage(() => {});
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.clock.fastForward(5000);
  await expect.poll(() => lines.length).toBe(2);
  await page.locator('.prompt.mine').waitFor();
  await idle(page);
  await button(page, t('confirm-deploy')).click();
  await idle(page);
  const trays = await positionsOf(page, '[data-tray][data-side=red]');
  expect(trays.map(([x]) => Math.round(x))).toEqual([12]);
});
