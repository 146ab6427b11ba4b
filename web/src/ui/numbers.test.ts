import { expect, test } from 'vitest';
import { readLength, readNumber, writeNumber } from './numbers';

test.each([
  [' 3" ', 3],
  ["3'", 3],
  ['3 ″', 3],
  ['+2', 2],
  ['4,25', 4.25],
  ['2.125 in', 2.125],
  [',5', 0.5],
  ['2 1/2"', 2.5],
  ['2½', 2.5],
  ['-2 ⅛', -2.125],
  ['¾', 0.75],
  ['3/4', 0.75],
  ['−90°', -90],
  ['10 000', 10000],
  [' ', 'empty'],
  ['1,500', 'thousands'],
  ['21/2', 'fraction'],
  ['1/0', 'fraction'],
  ['12345678901234567890', 'long'],
])('“%s” is %s', (typed, read) => expect(readNumber(typed, 'en')).toBe(read));

test.each(['three', '1e9', '0x10', 'Infinity', '2,5,1', '3 cm', '1 2', '2²', '2-1', '--1', '2.5½'])(
  '“%s” is no number',
  (typed) => expect(readNumber(typed, 'en')).toBe('unreadable'),
);

test.each([
  ['2,5', 'whole'],
  ['1,000', 'thousands'],
  ['1.000', 'thousands'],
  ['-1', 'small'],
  ['10', 'large'],
  ['9', 9],
])('“%s” as a count up to 9 is %s', (typed, read) =>
  expect(readNumber(typed, 'ru', { whole: true, min: 0, max: 9 })).toBe(read),
);

test.each(['en', 'ru'] as const)('what is shown in %s reads back the same', (lang) => {
  for (const value of [0, 4.25, 12.345, -2.0625, 4294967295])
    expect(readNumber(writeNumber(value, lang), lang)).toBe(value);
});

test.each([
  ['7,62', 2.54, 3],
  ['3"', 2.54, 3],
  ['12.7 см', 1, 5],
  ['9 studs', 2.54, 3],
  ['4 1/2', 3, 1.5],
  ['2 1/2', 1, 2.5],
  ['cm', 2.54, 'unreadable'],
  ['26', 2.54, 'large'],
])('the length %s, with %d to the inch, is %s', (typed, scale, meant) => {
  expect(readLength(typed, 'ru', scale, { max: 10 })).toBe(meant);
});
