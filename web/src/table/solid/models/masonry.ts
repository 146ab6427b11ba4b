// Walls, gates and shrines, each about the origin.
import type { Extent } from '../../../art/terrain/extent';
import { sequence } from '../../../art/terrain/scatter';
import { TERRACE_HEIGHT, WALL_HEIGHT, type Feature } from '../../ground';
import { both, box, brick, cone, moved, round, stud, STUD, type Model } from '../parts';
import { PLASTIC } from './colours';

const STONES = ['#a4a9b0', '#9499a2', '#b4b8bd', '#a4a9b0', '#7c828c', '#aeb0ad', '#8e9a86'];
const COURSES = 3;
const COURSE = WALL_HEIGHT / COURSES;
/** A vast wall gets longer bricks, and not more of them. */
const MOST_IN_A_ROW = 40;

/** Makes something along x, and turns it if the area is longer along y. */
function lengthwise({ x, y }: Extent, make: (long: number, short: number) => Model): Model {
  return moved(make(Math.max(x, y), Math.min(x, y)), [0, 0, 0], [0, 0, y > x ? 90 : 0]);
}

/** One course of a face, from `-half` to `half`. Every other one begins with half a brick. */
function course(half: number, level: number, thickness: number, next: () => number): Model {
  const count = Math.max(1, Math.min(MOST_IN_A_ROW, Math.round(half / (1.5 * STUD))));
  const length = (2 * half) / count;
  return Array.from({ length: count + (level % 2) }, (_, index) => {
    const start = -half + (index - (level % 2) / 2) * length;
    const [from, to] = [Math.max(start, -half), Math.min(start + length, half)];
    const stone = STONES[Math.floor(next() * STONES.length)] ?? PLASTIC.pelt;
    return box(stone, [to - from, thickness, COURSE], [(from + to) / 2, 0, (level + 0.5) * COURSE]);
  });
}

/** The faces and battlements. `walk` is the top between them. */
export function wall(extent: Extent): Model {
  return lengthwise(extent, (long, short) => {
    const [next, thick] = [sequence(Math.round(long * 97 + short * 13)), Math.min(STUD, short)];
    const courses = Array.from({ length: COURSES }, (_, level) =>
      both((way) => [
        ...moved(course(long, level, thick, next), [0, way * (short - thick / 2), 0]),
        ...(short > thick
          ? moved(
              course(short - thick, level, thick, next),
              [way * (long - thick / 2), 0, 0],
              [0, 0, 90],
            )
          : []),
      ]),
    );
    const gaps = Math.max(1, Math.min(MOST_IN_A_ROW, Math.round(long / 0.62)));
    const merlons = Array.from({ length: long > STUD ? gaps + 1 : 0 }, (_, index) =>
      both((way) =>
        brick('#c3c7cc', [2, 1], 0.24, [
          ((2 * index) / gaps - 1) * (long - STUD),
          way * (short - thick / 2),
          WALL_HEIGHT,
        ]),
      ),
    );
    return [...courses, ...merlons].flat();
  });
}

export function walk({ x, y }: Extent): Model {
  const inside = (half: number): number => Math.max(0.01, 2 * (half - STUD));
  return [box('#8f959d', [inside(x), inside(y), 0.2], [0, 0, WALL_HEIGHT - 0.1])];
}

const PLANKS = [0, 1, 2, 3, 4];

/** Two timber leaves between posts: shut, splintered, swung open, or in pieces. */
export function gate({ extent, open, damage }: Feature): Model {
  return lengthwise(extent, (long) => {
    const post = Math.min(STUD, long / 3);
    const plank = (long - post) / PLANKS.length;
    const timber = (index: number): string => (index % 2 ? '#8a5324' : '#a3672f');
    const leaf = (way: number): Model => [
      ...PLANKS.flatMap((index) => {
        const isSplit = PLANKS.length - index <= Math.ceil(damage * PLANKS.length);
        const height = isSplit ? 0.6 + (0.3 * ((index + way + 1) % 3)) / 2 : 1.25 + 0.05 * index;
        const x = -way * (index + 0.5) * plank;
        return [
          box(timber(index), [plank, 0.2, height], [x, 0, height / 2]),
          stud(timber(index), [x, 0, height], 0.8),
        ];
      }),
      ...(damage > 0 ? [0.35] : [0.35, 0.95]).map((z) =>
        box(PLASTIC.iron, [long - post, 0.25, 0.13], [(-way * (long - post)) / 2, 0, z]),
      ),
      round(PLASTIC.gold, [0.2, 0.2, 0.3], [-way * (long - post - 0.2), 0, 0.35], [90, 0, 0]),
    ];
    const wreck = (way: number): Model =>
      PLANKS.map((index) =>
        box(
          timber(index),
          [0.8, 0.2, 0.08],
          [way * (index + 0.5) * plank, ((index % 3) - 1) * 0.35, 0.08 + 0.01 * index],
          [0, 0, index * 67 + way * 25],
        ),
      );
    return both((way) => [
      ...[0, 1, 2, 3].map((level) =>
        box(
          STONES[level + 1] ?? '',
          [post, 2 * STUD, COURSE],
          [way * (long - post / 2), 0, (level + 0.5) * COURSE],
        ),
      ),
      cone('#b23a26', [0.66, 0.8, 0.4], [way * (long - post / 2), 0, 4 * COURSE + 0.2]),
      ...(damage >= 1
        ? wreck(way)
        : moved(leaf(way), [way * (long - post), 0, 0], [0, 0, open ? way * -84 : 0])),
    ]);
  });
}

/** A pillar of a shrine. The tall ones bear a crystal. */
export function pillar(height: number): Model {
  const top = TERRACE_HEIGHT + height;
  return [
    box('#f1ead6', [0.42, 0.42, 0.14], [0, 0, TERRACE_HEIGHT + 0.07]),
    round('#fbf7ea', [0.28, 0.28, height], [0, 0, top - height / 2]),
    box(PLASTIC.gold, [0.4, 0.4, 0.1], [0, 0, top]),
    box('#b969f2', [0.19, 0.19, 0.19], [0, 0, top + 0.2], [45, 35, 0]),
  ];
}
