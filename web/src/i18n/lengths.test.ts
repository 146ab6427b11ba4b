import { expect, test } from 'vitest';
import { converted } from './lengths';

test.each([
  ['In round 2, 3″ or 0.5″.', 'en', 'In round 2, 7.6 cm or 1.3 cm.'],
  ['На 2,5″ и +1″; Ход, ″', 'ru', 'На 6,4 cm и +2,5 cm; Ход, ″'],
  ['It costs 4.01″, and the speed is 4″.', 'en', 'It costs 10.19 cm, and the speed is 10.16 cm.'],
] as const)('%s', (words, lang, meant) => {
  expect(converted(words, 'cm', lang, (it) => `${it} cm`)).toBe(meant);
});
