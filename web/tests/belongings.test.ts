// Everything that a person has, as one file.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  contentOf,
  edited,
  openEverything,
  SAMPLE,
  saveEverything,
  unpacked,
} from './support/belongings';
import { useGame } from './support/game';
import { openWithStorage } from './support/samples';
import { PHONE } from './support/table';
import { button, wordsIn } from './support/words';

const game = useGame();
const t = wordsIn('en');

test('a file of format 1 opens whole and only once, and its computer plays on', async () => {
  const page = await game.open('/', PHONE);
  const said = await openEverything(page, t, SAMPLE());
  expect(said).toContain(t('belongings-battle', { count: 3 }));
  const saved = await saveEverything(page, t);
  expect(contentOf(saved)).toEqual(contentOf(SAMPLE()));

  const entry = page.getByRole('listitem').filter({ hasText: t('level-knight') });
  await entry.getByRole('link', { name: t('resume') }).tap();
  await button(page, t('deploy-for-me')).tap();
  await page.locator('.round b').waitFor();
  await page.getByRole('link', { name: t('home-link') }).tap();
  for (const file of [SAMPLE(), saved]) {
    expect(await openEverything(page, t, file)).toContain(t('belongings-opened-nothing'));
  }
});

test('a file replaces nothing', async () => {
  const [army] = unpacked(SAMPLE()).files.army ?? [];
  const changed = { id: army?.id, doc: { ...army?.doc, units: [{ front: ['troll'] }] } };
  const rules = { id: 'mine', doc: { format: 1, name: 'Mine' } };
  const storage = {
    'brick-conquest:shelf:army:1': JSON.stringify([changed]),
    'brick-conquest:shelf:ruleset:1': JSON.stringify([rules]),
    'brick-conquest:active-rules:1': 'mine',
    'brick-conquest:lesson:reach:1': 'passed',
  };
  const page = await openWithStorage(game, '/', JSON.stringify(storage));
  const file = edited(SAMPLE(), (it) => (it.battles = []));
  await openEverything(page, t, file);
  expect(await openEverything(page, t, file)).toContain(t('belongings-opened-nothing'));
  const now = unpacked(await saveEverything(page, t));
  const copy = { ...army?.doc, name: 'Дружина Ёжика (2)' };
  expect(now.files.army?.map(({ doc }) => doc)).toEqual([changed.doc, copy]);
  expect([now.rules, now.files.ruleset?.length, now.lessons]).toEqual([
    'mine',
    2,
    ['box', 'reach'],
  ]);
});

test('a file that is damaged, too large or of another kind is refused, and adds nothing', async () => {
  const page = await game.open();
  // The browser logs every request that is refused.
  page.removeAllListeners('console');
  const [whole, before] = [SAMPLE(), await saveEverything(page, t)];
  const flipped = Buffer.from(whole.map((byte, at) => (at === whole.length >> 1 ? ~byte : byte)));
  const withArmy = (doc: object): Buffer =>
    edited(whole, (it) => Object.assign(it.files.army?.[0]?.doc ?? {}, doc));
  const [damaged, foreign] = [t('refused-belongings-damaged'), t('refused-not-belongings')];
  const tooLarge = t('refused-belongings-too-large', { megabytes: 256, files: 2000 });
  const cases: [Buffer, string][] = [
    [Buffer.from(''), foreign],
    [Buffer.from('format = 1'), foreign],
    [gzipSync('{"format":1}'), foreign],
    [whole.subarray(0, -1), damaged],
    [flipped, damaged],
    [withArmy({ name: null }), damaged],
    [withArmy({ units: [{ front: [], rear: 7 }] }), damaged],
    // The latest battle is added last, so the others have to be taken back.
    [edited(whole, (it) => it.battles[0]?.record.steps.pop()), damaged],
    [edited(whole, (it) => (it.format = 2)), t('refused-belongings-newer')],
    [gzipSync(Buffer.alloc(2 ** 28 + 1), { level: 1 }), tooLarge],
    [withArmy({ name: 'x'.repeat(2 ** 23) }), t('refused-no-room-for-belongings')],
  ];
  for (const [file, refusal] of cases)
    expect(await openEverything(page, t, file)).toContain(refusal);
  expect(unpacked(await saveEverything(page, t))).toEqual(unpacked(before));
});
