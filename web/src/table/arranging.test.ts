import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange, boxAt, overlap, type Wanted } from './arranging';
import type { Point } from './geometry';

const VIEW: Point = [390, 430];
const label = (at: Point, more: Partial<Wanted> = {}): Wanted => ({
  subject: boxAt(at, [40, 40]),
  size: [80, 20],
  side: 'above',
  rank: 0,
  ...more,
});

test('however crowded, labels stay in view and off each other and the buttons', () => {
  const barred = [boxAt([330, 20], [120, 40])];
  const labels = fc
    .record({
      x: fc.nat(390),
      y: fc.nat(430),
      width: fc.integer({ min: 10, max: 250 }),
      rank: fc.integer({ min: -2, max: 3 }),
    })
    .map(({ x, y, width, rank }) => label([x, y], { size: [width, 20], rank }));
  const holds = fc.property(
    fc.array(labels, { minLength: 1, maxLength: 40, size: 'max' }),
    (all) => {
      const boxes = arrange(all, VIEW, barred, []).filter((it) => it !== null);
      for (const box of boxes) {
        expect(overlap(box, boxAt([195, 215], VIEW))).toBeCloseTo(overlap(box, box));
        expect([...boxes, ...barred].filter((it) => overlap(it, box) > 0)).toEqual([box]);
      }
    },
  );
  fc.assert(holds, { seed: 1 });
});

test('the higher rank has its wish, and the other goes round', () => {
  const [low, high] = arrange([label([200, 200]), label([200, 200], { rank: 1 })], VIEW, [], []);
  expect(high?.bottom).toBeLessThan(180);
  expect(low?.top).toBeGreaterThan(220);
});

test('a name that would hide pieces gives way to the banner of its group', () => {
  const group = [
    label([200, 200], { rank: -1, group: 'a' }),
    label([200, 200], { rank: -2, group: 'a', size: [16, 16] }),
  ];
  const crowd = [
    boxAt([200, 160], [200, 40]),
    boxAt([200, 240], [200, 40]),
    boxAt([140, 200], [70, 40]),
    boxAt([275, 200], [70, 40]),
  ];
  expect(arrange(group, VIEW, [], []).map(Boolean)).toEqual([true, false]);
  expect(arrange(group, VIEW, [], crowd).map(Boolean)).toEqual([false, true]);
});
