import { expect, test } from 'vitest';
import { wrapped } from './wrap';

test('a label breaks only at spaces, and only where it must', () => {
  expect(wrapped('Pursuers, round 3', 17)).toEqual(['Pursuers, round 3']);
  expect(wrapped('Pursuers, round 3', 7)).toEqual(['Pursuers,', 'round 3']);
});
