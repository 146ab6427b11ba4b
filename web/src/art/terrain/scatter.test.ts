import { expect, test } from 'vitest';
import { patches, trees } from './scatter';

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
