// What the first release left in browsers and in links. Every later one must open it.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import type { Created } from '../src/api/types';
import { goTo, linksTo } from './support/addresses';
import { serverTest, useGame } from './support/game';
import { BARE_PAGE, openWithStorage, sample, store } from './support/samples';
import { idle, positionsOf } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame();
const [en, ru] = [wordsIn('en'), wordsIn('ru')];

// The lab's journal is opened by the lab's test.
test('the storage of version 1 opens whole', async () => {
  const page = await openWithStorage(game, '/', sample('storage-1.json'));
  const follow = (path: string) => linksTo(page, path).first().click();
  const chosen = (label: string) => page.getByLabel(label).locator(':checked').innerText();

  expect(await page.getByRole('radio', { name: ru('rank-knight') }).isChecked()).toBe(true);
  expect(await chosen(ru('shelf-rules'))).toBe('Мои правила');
  await follow('/learn');
  await page.getByText(ru('learn-passed')).waitFor();
  await page.goBack();
  await follow('/workshop/rules');
  const differences = page.getByRole('list', { name: ru('ruleset-differences') });
  expect(await differences.innerText()).toMatch(/с тыла.*→\s+3$/s);
  await page.goBack();

  await follow('/workshop/table');
  expect(await page.getByLabel(ru('referee-name')).inputValue()).toBe('Сценарий 1');
  for (const name of [ru('referee-files'), ru('referee-kind-position'), 'Позиция 1']) {
    await button(page, name).click();
  }
  await idle(page);
  expect(await positionsOf(page, '[data-figure]')).toHaveLength(10);
  expect(await page.getByRole('alert').count()).toBe(0);

  await goTo(page, '/workshop/armies/13scetd1wfr7qx');
  await button(page, 'Первая шеренга, справа: Ёжик').waitFor();
  expect(await page.getByLabel(ru('post-gap')).inputValue()).toBe('1,5');
  await expect.poll(() => page.getByLabel(ru('muster-limits')).inputValue()).toBe('ruins');
  await button(page, ru('muster-print')).click();
  expect(await chosen(ru('muster-paper'))).toBe('Letter');
});

serverTest('the seats and invitations of version 1 are honoured', async () => {
  const page = await game.open(BARE_PAGE);
  const invited = async (): Promise<Created> => {
    const from = { muster: { scenario: 'standard', armies: ['crown', 'crown'] } };
    const data = { from, players: ['person', 'guest'] };
    const made = await page.request.post(new URL('/api/battles', page.url()).href, { data });
    return (await made.json()) as Created;
  };
  // Secrets mean something only to the server that made them.
  const [mine, theirs] = [await invited(), await invited()];
  const storage = sample('storage-1.json')
    .replace('eb80961addb5c14e792682e3', mine.id)
    .replace('73fc8fdb8c5781ccc968d90a9adc4f6d', mine.seat)
    .replace('0123456789abcdef0123abcd', theirs.id)
    .replace('0f1e2d3c4b5a69788796a5b4c3d2e1f0', theirs.invite ?? '');
  await store(page, storage);

  await goTo(page, '/');
  await linksTo(page, `/battle/${mine.id}`).click();
  await page.getByLabel(ru('invitation-link')).waitFor();
  await goTo(page, `/battle/${theirs.id}`);
  await button(page, ru('take-seat')).waitFor();
});

test('the links of version 1 open', async () => {
  const page = await game.open(sample('army-link-1.txt'));
  const army = page.getByRole('article', { name: 'Дружина Ёжика' });
  await army.getByText('Swordsman, Ёжик, Archer, Spearman, Captain').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  await goTo(page, sample('replay-link-1.txt'));
  await page.getByRole('heading', { name: en('replay'), exact: true }).waitFor();
});

test('what is damaged or newer is kept, announced, and erased only once it is saved', async () => {
  const newer = { id: 'next', doc: { format: 2, name: 'Next', units: [] } };
  const stored = {
    'brick-conquest:shelf:army:1': JSON.stringify([newer]),
    'brick-conquest:seats:1': '[["cut',
  };
  const page = await openWithStorage(game, '/workshop/armies', JSON.stringify(stored));
  await button(page, en('muster-new')).click();
  await goTo(page, '/');
  expect(await page.getByRole('alert').innerText()).toBe(en('shelf-unread', { count: 2 }));
  expect(await button(page, en('shelf-unread-erase')).count()).toBe(0);

  const saving = page.waitForEvent('download');
  await button(page, en('shelf-unread-save')).click();
  const saved: unknown = JSON.parse(await readFile(await (await saving).path(), 'utf8'));
  expect(saved).toEqual({ 'shelf:army': [newer], seats: ['[["cut'] });
  await button(page, en('shelf-unread-erase')).click();
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect(await page.locator('optgroup').first().textContent()).toBe(en('muster-new'));
});
