import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, type Point } from './geometry';
import { Ground, WALL_HEIGHT } from './ground';
import { scalesToFit, toScreen, toTable, type Lens } from './lens';
import { pick } from './picking';

const LENS: Lens = {
  width: 800,
  height: 600,
  centre: [18, 12],
  scale: 20,
  yaw: 0,
  tilt: 45,
  focal: 1500,
};
const lenses = fc
  .record({
    yaw: fc.integer({ min: -400, max: 400 }),
    tilt: fc.nat(68),
    focal: fc.constantFrom(1500, Infinity),
  })
  .map((it) => ({ ...LENS, ...it }));
const spots = fc.tuple(fc.nat(36), fc.nat(24));

test('the spot under a spot’s pixel is that spot, from any side and on any level', () => {
  const holds = fc.property(lenses, spots, fc.nat(2), (lens, spot, height) => {
    expect(distance(toTable(lens, toScreen(lens, spot, height), height), spot)).toBeLessThan(1e-9);
  });
  fc.assert(holds, { seed: 1 });
});

test('at the scale that fits, everything is in view and something touches its edge', () => {
  const corners: Point[] = [
    [0, 0],
    [36, 0],
    [36, 24],
    [0, 24],
  ];
  const holds = fc.property(lenses, (lens) => {
    const scale = Math.min(...scalesToFit(lens, corners));
    const pixels = corners.map((it) => toScreen({ ...lens, scale }, it));
    expect(Math.min(...pixels.flatMap(([x, y]) => [x, y, 800 - x, 600 - y]))).toBeCloseTo(0);
  });
  fc.assert(holds, { seed: 1 });
});

test('a press means the nearest body, even through a wall, or else the top of what is there', () => {
  const walls = [{ at: [18, 12] as Point, facing: 0, width: 6, depth: 3 }];
  const ground = new Ground({ width: 36, depth: 24, walls, areas: [], roads: [], objectives: [] });
  const bodies = [14, 14.9].map((y) => ({ at: [18, y] as Point, radius: 0.4, height: 1.6 }));
  const meant = (spot: Point, height: number): number[] =>
    pick(LENS, ground, bodies, toScreen(LENS, spot, height)).at.map((it) => +it.toFixed(3));
  expect(meant([18, 14], 0.2)).toEqual([18, 14]);
  expect(meant([18, 14.9], 0.5)).toEqual([18, 14]);
  expect(meant([18, 14.9], 1.5)).toEqual([18, 14.9]);
  expect(meant([16, 13], WALL_HEIGHT)).toEqual([16, 13]);
  expect(meant([5, 5], 0)).toEqual([5, 5]);
});
