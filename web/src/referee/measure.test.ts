import { expect, test } from 'vitest';
import { parseMeasure } from './measure';

test.each([
  ['3', 3],
  [' 3" ', 3],
  ["3'", 3],
  ['3 ″', 3],
  ['2,5', 2.5],
  ['2.125 in', 2.125],
  [',5', 0.5],
  ['2 1/2"', 2.5],
  ['2½', 2.5],
  ['3/4', 0.75],
  ['−90°', -90],
])('%s is %d', (typed, value) => expect(parseMeasure(typed)).toBe(value));

test.each(['', 'three', '1,500', '1/0', '1e9', 'Infinity', '2,5,1', '3 cm', '1 2'])(
  '“%s” is no measure',
  (typed) => expect(parseMeasure(typed)).toBeNull(),
);
