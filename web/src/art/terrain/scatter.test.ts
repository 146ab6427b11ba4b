import { expect, test } from 'vitest';
import { patches, strewn, trees } from './scatter';

test.each([0.5, 1.5, 2, 3, 8])('a wood of radius %d has trees, all inside it', (radius) => {
  expect(trees(radius).length).toBeGreaterThan(2);
  for (const tree of trees(radius)) {
    expect(Math.hypot(tree.x, tree.y) + tree.radius).toBeLessThanOrEqual(radius);
  }
});

test('the scenery is the same on every screen', () => {
  expect(patches(36, 24, 10, 1)).toBe(patches(36, 24, 10, 1));
  expect(trees(3)).toEqual(trees(3));
});

test.each([
  { x: 0.05, y: 0.05, round: false },
  { x: 7.5, y: 0.5, round: false },
  { x: 2, y: 2, round: true },
  { x: 500, y: 300, round: false },
])('things are strewn over %o, inside it and never too many', (extent) => {
  const discs = strewn(extent, 0.6);
  expect(discs.length).toBeGreaterThan(0);
  expect(discs.length).toBeLessThanOrEqual(144);
  for (const { x, y, radius } of discs) {
    const across = extent.round ? Math.hypot(x, y) : Math.abs(x);
    expect(across + radius).toBeLessThanOrEqual(extent.x + 1e-9);
    expect(Math.abs(y) + radius).toBeLessThanOrEqual(extent.y + 1e-9);
  }
});
