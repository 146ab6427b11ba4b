import { expect, test } from 'vitest';
import { revert } from './revert';

/** An army, from each unit's first rank. */
const army = (...ranks: string[]) => ({
  units: ranks.map((rank) => ({ front: rank.split(' ').filter(Boolean) })),
});

test.each([
  ['nothing else', army('a'), army('a b'), army('a b'), army('a')],
  ['another unit', army('a', 'c'), army('a b', 'c'), army('a b', 'c d'), army('a', 'c d')],
  ['the same rank', army(''), army('a'), army('a b'), army('b')],
  ['the same place', army('a'), army('b'), army('c'), army('c')],
  ['a unit removed', army('a', 'c'), army('a', 'c d'), army('c d'), army('c')],
  ['my unit removed', army('a', 'c'), army('a b', 'c'), army('c'), army('c')],
  ['one removed, one added', army('a', 'c'), army('a', 'c d'), army('c d', 'e'), army('c', 'e')],
  ['a unit after mine', army('a'), army('a', ''), army('a', '', 'c'), army('a', 'c')],
  ['my new unit filled', army('a'), army('a', ''), army('a', 'c'), army('a', 'c')],
  ['what I left', army('a', 'b', 'c'), army('a', 'c'), army('a x', 'c'), army('a x', 'b', 'c')],
])('an undo keeps the other tab’s change to %s', (_, before, after, now, undone) => {
  expect(revert(now, before, after)).toEqual(undone);
});

test('the first profile is undone without the one that came after it', () => {
  const [mine, his] = [{ ogre: { wounds: 6 } }, { imp: { speed: 5 } }];
  const undone = revert<object>({ profiles: { ...mine, ...his } }, {}, { profiles: mine });
  expect(undone).toEqual({ profiles: his });
});

test('the only ability comes back beside one that was made since', () => {
  const [mine, his] = [{ charge: { gives: { attack: 2 } } }, { wings: { gives: { flies: true } } }];
  const undone = revert<object>({ abilities: his }, { abilities: mine }, {});
  expect(undone).toEqual({ abilities: { ...mine, ...his } });
});

test('a profile that was edited or made anew since stays whole', () => {
  const ogre = (wounds: number) => ({ profiles: { ogre: { name: 'Ogre', wounds } } });
  expect(revert<object>(ogre(7), { profiles: {} }, ogre(6))).toEqual(ogre(7));
  expect(revert<object>(ogre(7), {}, ogre(6))).toEqual(ogre(7));
});

test('a deleted profile comes back in his place', () => {
  const undone = revert<object>({ a: 1, c: 4 }, { a: 1, b: 2, c: 3 }, { a: 1, c: 3 });
  expect(JSON.stringify(undone)).toBe('{"a":1,"b":2,"c":4}');
});

test('a point that was moved again stays where it was put', () => {
  expect(revert({ at: [2, 9] }, { at: [1, 1] }, { at: [2, 2] })).toEqual({ at: [2, 9] });
});
