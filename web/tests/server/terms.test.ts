import { expect, test } from 'vitest';
import { battleOf, goTo, linksTo } from '../support/addresses';
import { useGame } from '../support/game';
import { expectAccessible, invite, linkInMenu, seatTwo } from '../support/online';
import { openWithStorage } from '../support/samples';
import { button, wordsIn } from '../support/words';

const game = useGame();
const t = wordsIn('en');

test("a guest's own figures are shown to the host, who declines or accepts them", async () => {
  const host = await game.open();
  await host.getByLabel(t('opponent')).selectOption('guest');
  await host.getByLabel(t('allow-own-figures')).check();
  const link = new URL(await invite(host, t));
  const shelf = [1, 9].map((points) => {
    const [profiles, units] = [{ ox: { name: 'Ox', points } }, [{ front: ['ox', 'ox'] }]];
    return { id: `at${points}`, doc: { format: 1, name: `Oxen ${points}`, profiles, units } };
  });
  const stored = JSON.stringify({ 'brick-conquest:shelf:army:1': JSON.stringify(shelf) });
  const guest = await openWithStorage(game, link.pathname + link.hash, stored);
  await guest.getByText(t('terms-usual')).waitFor();
  // With its own status, Chromium would log the wait as an error.
  await guest.route('**/join', async (route) =>
    route.fulfill({ response: await route.fetch(), status: 300 }),
  );
  const propose = async (points: number): Promise<void> => {
    await guest.getByLabel(t('your-army')).selectOption(`at${points}`);
    await button(guest, t('take-seat')).click();
    await guest.getByText(t('proposal-pending')).waitFor();
    await host.getByText(t('points', { count: points }), { exact: true }).waitFor();
  };
  await propose(1);
  await expectAccessible(host);
  await button(host, t('decline')).click();
  await guest.getByText(t('proposal-declined')).waitFor();
  await propose(9);
  await button(host, t('proposal-accept')).click();
  await guest.locator('.score .blue').getByText('Oxen 9').waitFor();
});

test('a link that is cut short says so, and the owner replaces it', async () => {
  const [host, guest] = await seatTwo(game, t);
  const lost = await game.open((await linkInMenu(guest, t, 'seat-link')).slice(0, -5));
  await lost.getByText(t('bad-link')).waitFor();
  expect(await button(guest, t('lost-seat')).count()).toBe(0);
  await guest.close();

  const owner = await game.open(game.ownerUrl);
  await button(owner, t('lost-seat')).click();
  await owner.getByRole('dialog').getByText(t('by-link')).first().click();
  await owner.getByRole('button', { name: t('seat-of-guest', { name: '' }).trim() }).click();
  await lost.goto(await owner.getByLabel(t('seat-new-link')).inputValue());
  await host.getByText(t('opponent-here')).waitFor();

  await game.restart(async () => {
    for (const name of ['menu', 'resign', 'resign-sure']) await button(host, t(name)).click();
    await host.getByText(t('undelivered-resign')).waitFor();
  });
  await host.getByText(t('opponent-here')).waitFor();
  expect(await host.getByText(t('undelivered-resign')).count()).toBe(1);
});

test('deleting a battle keeps the seat of a rematch that was never opened', async () => {
  const [host, guest] = await seatTwo(game, t);
  for (const name of ['menu', 'resign', 'resign-sure', 'rematch'])
    await button(host, t(name)).click();
  await host.getByRole('link', { name: t('home-link') }).click();
  await button(guest, t('rematch-accept')).click();
  await button(guest, t('deploy-for-me')).waitFor();
  const finished = host.getByRole('listitem').filter({ hasText: t('result-lost') });
  await finished.getByRole('button', { name: t('delete') }).click();
  await host.getByRole('dialog').getByText(t('delete'), { exact: true }).click();
  await finished.waitFor({ state: 'detached' });
  await host.goto(guest.url());
  await guest.getByText(t('opponent-here')).waitFor();
});

test('once both have deleted a rematch, nothing leads to it', async () => {
  const [host, guest] = await seatTwo(game, t);
  const first = await battleOf(host);
  for (const name of ['menu', 'resign', 'resign-sure', 'rematch'])
    await button(host, t(name)).click();
  await button(guest, t('rematch-accept')).click();
  for (const page of [host, guest]) await button(page, t('deploy-for-me')).waitFor();
  const rematch = `/battle/${await battleOf(guest)}`;
  for (const [page, words] of [
    [guest, 'delete-resigns'],
    [host, 'delete-last'],
  ] as const) {
    await goTo(page, '/');
    const entry = page.getByRole('listitem').filter({ has: linksTo(page, rematch) });
    await button(entry, t('delete')).click();
    await page.getByText(t(words)).waitFor();
    await button(page.getByRole('dialog'), t('delete')).click();
    await entry.waitFor({ state: 'detached' });
  }
  await goTo(host, `/battle/${first}`);
  await host.locator('#result').waitFor();
  expect(await linksTo(host, rematch).count()).toBe(0);
});

test('a copy of a live online battle gets no hint', async () => {
  const [host] = await seatTwo(game, t);
  for (const name of ['menu', 'replay-watch']) await button(host, t(name)).click();
  await host.keyboard.press('End');
  for (const name of ['play-on', 'play-on-start']) await button(host, t(name)).click();
  // The browser logs every refused request, and here one is meant to be.
  host.removeAllListeners('console');
  await button(host, t('advice-hint')).click();
  await host.getByRole('alert').getByText('Wait until that battle is over').waitFor();
});
