import type { Point } from './geometry';

/** In pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Beside = 'on' | 'above' | 'below';

/** A label that looks for a place. */
export interface Wanted {
  /** What it names. */
  subject: Box;
  size: Point;
  side: Beside;
  /** The highest are placed first. One below zero stays by its subject, or is left out. */
  rank: number;
  /** Of the labels that share this, only the first to find room is shown. */
  group?: string | undefined;
}

const GAP = 2;
const EDGE = 3;
/** How much of its own size a spare label may hide of the pieces. */
const MOST_HIDDEN = 0.3;
const FARTHEST_RING = 8;

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return across > 0
    ? across * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top))
    : 0;
}

export function boxAt([x, y]: Point, [width, height]: Point): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** The centres that a label might take, best first, in rings that lie a line apart. */
function centres({ subject, size: [width, height], side }: Wanted, ring: number): Point[] {
  const [x, y] = [(subject.left + subject.right) / 2, (subject.top + subject.bottom) / 2];
  const away = GAP + ring * (height + GAP);
  const [above, below] = [subject.top - height / 2 - away, subject.bottom + height / 2 + away];
  const [left, right] = [subject.left - width / 2 - away, subject.right + width / 2 + away];
  const rows = side === 'below' ? [below, above] : [above, below];
  const aslant = rows.flatMap((row) => [-1, 1].map((way): Point => [x + (way * width) / 2, row]));
  const all: Point[] = [...rows.map((row): Point => [x, row]), [right, y], [left, y], ...aslant];
  return side === 'on' && ring === 0 ? [[x, y], ...all] : all;
}

/**
 * A place for each label, or null where there is none. They stay in view, clear of each other and
 * of what is `barred`, and hide as little of the `pieces` as they can.
 */
export function arrange(
  labels: Wanted[],
  view: Point,
  barred: Box[],
  pieces: Box[],
): (Box | null)[] {
  const [taken, shown] = [[...barred], new Set<string | undefined>()];
  const places = labels.map((): Box | null => null);
  const ranked = [...labels.entries()].sort(([, a], [, b]) => b.rank - a.rank);
  for (const [index, label] of ranked) {
    if (label.group && shown.has(label.group)) continue;
    const { size, rank } = label;
    const inView = (centre: Point, axis: 0 | 1): number =>
      Math.max(EDGE + size[axis] / 2, Math.min(centre[axis], view[axis] - EDGE - size[axis] / 2));
    let [best, least]: [Box | null, number] = [null, Infinity];
    for (let ring = 0; !best && ring <= (rank < 0 ? 0 : FARTHEST_RING); ring++) {
      for (const [order, centre] of centres(label, ring).entries()) {
        const box = boxAt([inView(centre, 0), inView(centre, 1)], size);
        if (taken.some((it) => overlap(it, box) > 0)) continue;
        const hidden = pieces.reduce((sum, it) => sum + overlap(it, box), 0) / size[0] / size[1];
        const isMeant = label.side === 'on' && order === 0 && rank >= 0;
        const cost = isMeant ? -1 : hidden + 0.04 * order;
        if (cost < least && (rank >= 0 || hidden <= MOST_HIDDEN)) [best, least] = [box, cost];
      }
    }
    if (!best) continue;
    taken.push(best);
    shown.add(label.group);
    places[index] = best;
  }
  return places;
}
