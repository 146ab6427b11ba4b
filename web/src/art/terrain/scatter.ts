import { box, disc, ring, rosette, STUD } from '../shapes';
import type { Extent } from './extent';

/** Numbers in [0, 1) that repeat for a seed, so that every player sees the same scenery. */
export function sequence(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Path data for `count` clumps of plates on the stud grid, all within the area. */
export function patches(width: number, depth: number, count: number, seed: number): string {
  const next = sequence(seed);
  const studs = (least: number, most: number): number =>
    (least + Math.floor(next() * (most - least + 1))) * STUD;
  let path = '';
  for (let clump = 0; clump < count; clump++) {
    const [left, top] = [studs(-4, width / STUD), studs(-4, depth / STUD)];
    for (let plate = 0; plate < 5; plate++) {
      const [x, y] = [Math.max(0, left + studs(-4, 4)), Math.max(0, top + studs(-3, 3))];
      const [w, d] = [Math.min(studs(3, 8), width - x), Math.min(studs(2, 6), depth - y)];
      if (w > 0 && d > 0) path += box(x, y, w, d);
    }
  }
  return path;
}

/** Path data for `count` small clumps of flowers, each flower on a stud. */
export function flowers(
  width: number,
  depth: number,
  count: number,
  seed: number,
): { leaves: string; petals: string; hearts: string } {
  const next = sequence(seed);
  const onStud = (inches: number): number => (Math.floor(inches / STUD) + 0.5) * STUD;
  const paths = { leaves: '', petals: '', hearts: '' };
  for (let clump = 0; clump < count; clump++) {
    const [left, top] = [0.4 + next() * (width - 2), 0.4 + next() * (depth - 2)];
    for (let flower = 0; flower <= clump % 3; flower++) {
      const [x, y] = [onStud(left + next() * 1.2), onStud(top + next() * 1.2)];
      paths.leaves += rosette(x + 0.01, y + 0.02, 3, 0.11, 0.08);
      paths.petals += rosette(x, y, 5, 0.065, 0.045);
      paths.hearts += disc(x, y, 0.035);
    }
  }
  return paths;
}

interface Disc {
  x: number;
  y: number;
  radius: number;
}

/** A vast area gets larger things, and not more of them. */
const MOST_IN_A_ROW = 12;

/** Discs of up to about `size` on a loose grid, none of which overhangs the area. */
export function strewn({ x, y, round }: Extent, size: number): Disc[] {
  const next = sequence(Math.round(x * 100 + y * 7));
  const most = Math.min(x, y, Math.max(size, Math.max(x, y) / MOST_IN_A_ROW));
  const row = (half: number): number[] => {
    const count = Math.min(MOST_IN_A_ROW, Math.round(half / most / 0.8));
    return Array.from({ length: count }, (_, index) => ((2 * index + 1) / count - 1) * half);
  };
  const discs = row(x).flatMap((east) =>
    row(y).map((south) => {
      const radius = most * (0.65 + next() * 0.35);
      const moved = (at: number, half: number): number =>
        Math.max(radius - half, Math.min(at + (next() - 0.5) * most * 0.7, half - radius));
      const at = { x: moved(east, x), y: moved(south, y) };
      const inwards = round ? Math.min(1, (x - radius) / (Math.hypot(at.x, at.y) || 1)) : 1;
      return { x: at.x * inwards, y: at.y * inwards, radius };
    }),
  );
  return discs.sort((a, b) => a.radius - b.radius);
}

export interface Tree extends Disc {
  kind: 'oak' | 'birch' | 'fir' | 'maple';
}

const KINDS = ['oak', 'fir', 'birch', 'oak', 'fir', 'maple', 'fir'] as const;

/** Trees in rings from the rim inwards. None overhangs, since the rim is where the wood ends. */
export function trees(woodRadius: number): Tree[] {
  const next = sequence(Math.round(woodRadius * 100));
  const size = Math.min(1.05, woodRadius * 0.42);
  const planted: Tree[] = [];
  for (let edge = woodRadius * 0.98; edge > size * 1.9; edge -= size * 1.7) {
    const count = Math.floor((Math.PI * (edge - size)) / (size * 0.62));
    for (const [x, y] of ring(count, 1, next())) {
      const radius = size * (0.7 + next() * 0.3);
      const kind = KINDS[planted.length % KINDS.length] ?? 'oak';
      planted.push({ x: x * (edge - radius), y: y * (edge - radius), radius, kind });
    }
  }
  planted.push({ x: 0, y: 0, radius: size * 0.75, kind: 'birch' });
  // The tallest are drawn last, over their neighbours.
  return planted.sort((a, b) => a.radius - b.radius);
}

/** The trees of a rectangular wood. */
export function grove(extent: Extent): Tree[] {
  const kindOf = (index: number): Tree['kind'] => KINDS[index % KINDS.length] ?? 'oak';
  return strewn(extent, 0.95).map((disc, index) => ({ ...disc, kind: kindOf(index) }));
}
