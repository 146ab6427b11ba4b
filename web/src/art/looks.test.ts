import { expect, test } from 'vitest';
import { lookNamed, LOOKS } from './looks';

test.each(['unicorn', '', 'constructor'])('the unknown look "%s" is a swordsman', (name) => {
  expect(lookNamed(name)).toBe(LOOKS.swordsman);
});

test('no two looks are built from the same parts', () => {
  const builds = Object.values(LOOKS).map((look) => JSON.stringify(look));
  expect(new Set(builds).size).toBe(builds.length);
});
