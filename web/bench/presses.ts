// How many presses a standard battle takes on a phone, beyond deployment. The player does what a
// hint would tell him, but asks for it behind the page's back and gives every order himself.
// A tap, a drag, a second finger, a pan and a scroll are one press each, and a pick from a list is
// two. Dice are not seeded, so runs differ.
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Catalog, Created, Hint, Plan } from '../src/api/types';
import { useGame } from '../tests/support/game';
import { startInstead } from '../tests/support/positions';
import { idle, PHONE } from '../tests/support/table';
import { button, wordsIn } from '../tests/support/words';
import { report, spread } from './support/figures';
import { Finger } from './support/finger';
import { Obeying } from './support/obeying';
import { watch } from './support/watcher';

/** Each built-in army in turn fights the next. */
const BATTLES = Number(process.env.BATTLES ?? 6);
const MOST_PRESSES = 120;
/** A move that fails is tried as a plain drag. If that fails too, the activation is ended. */
const MOST_SLIPS = 2;

const game = useGame();
const t = wordsIn('en');

async function planFor(page: Page, { id, seat }: Created, version: number): Promise<Plan> {
  const answer = await page.request.post(`${game.url}api/battles/${id}/hint`, {
    data: { version },
    headers: { authorization: `Bearer ${seat}` },
  });
  if (answer.ok()) return ((await answer.json()) as Hint).plan;
  // The server gives only so many hints a minute.
  expect(await answer.text()).toContain('too-fast');
  await setTimeout(2000);
  return planFor(page, { id, seat, invite: null }, version);
}

async function fight(armies: string[]): Promise<number> {
  const page = await game.open('/', PHONE);
  const answer = page.waitForResponse('**/api/battles');
  const from = { muster: { scenario: 'standard', armies } };
  await startInstead(page, { from, players: ['person', { computer: 'squire' }] });
  const created = (await (await answer).json()) as Created;
  await idle(page);
  await button(page, t('deploy-for-me')).tap();
  await page.locator('.round b').waitFor();

  const finger = new Finger(page, await page.context().newCDPSession(page));
  const watcher = await watch(page, created.id);
  const player = new Obeying(page, finger, watcher);
  const tally = { orders: 0, slips: 0 };
  for (let slips = 0; ;) {
    await idle(page);
    const { now } = await watcher.look();
    if (!now.turn) break;
    if (now.thinking) continue;
    const { unit, orders: planned } = await planFor(page, created, now.version);
    const orders = slips < MOST_SLIPS ? planned : [{ order: 'end-activation', unit } as const];
    player.isRough = slips > 0;
    for (const [index, order] of orders.entries()) {
      const before = (await watcher.look()).now;
      const isDone = order.order === 'attack' && before.activation?.attacked;
      if (index > 0 && (before.activation?.unit !== unit || isDone)) break;
      const isGiven = await player.give(unit, order, orders[index + 1]);
      const hasActed = (await watcher.look()).now.version > before.version;
      slips = isGiven && hasActed ? 0 : slips + 1;
      tally[slips > 0 ? 'slips' : 'orders']++;
      if (slips > 0) break;
    }
  }
  const total = Object.values(finger.presses).reduce((sum, it) => sum + it);
  report({ armies, total, ...tally, presses: finger.presses });
  await page.close();
  return total;
}

test('presses in a standard battle', { timeout: 300_000 * BATTLES }, async () => {
  const catalog = (await (await fetch(`${game.url}api/catalog`)).json()) as Catalog;
  const army = (index: number): string => catalog.armies[index % catalog.armies.length].id;
  const totals = [];
  for (let it = 0; it < BATTLES; it++) totals.push(await fight([army(it), army(it + 1)]));
  report({ presses: spread(totals) });
  expect(spread(totals).p50).toBeLessThanOrEqual(MOST_PRESSES);
});
