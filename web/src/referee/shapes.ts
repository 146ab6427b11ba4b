// The outlines of terrain and zones: pointing at them, stretching them and drawing them out.
import type { AreaDoc, Pose, Thing, ThingList } from '../api/types';
import { distance, local, midpoint, minus, offset, type Point } from '../table/geometry';
import { poseOf, shapeOf, tidy, type Shape, type TableDoc } from './things';

const FLAG_RADIUS = 0.7;

/** A hand makes nothing narrower, though a typed number may. */
const NARROWEST: Partial<Record<ThingList, number>> = { walls: 2, zones: 2, troops: 2, goals: 1 };

/** From the centre of a thing to its right side and to its front, as it is drawn. */
export function extentOf(doc: TableDoc, thing: Thing): Point {
  const { radius, width = 0, depth = 0 } = shapeOf(doc, thing) ?? { radius: FLAG_RADIUS };
  return [Math.abs(radius ?? width / 2), Math.abs(radius ?? depth / 2)];
}

export function isRound(doc: TableDoc, thing: Thing): boolean {
  return thing.list === 'objectives' || shapeOf(doc, thing)?.radius !== undefined;
}

/** Whether a point is on a piece of terrain or a zone, or within so many inches of it. */
export function covers(doc: TableDoc, thing: Thing, point: Point, within: number): boolean {
  const pose = poseOf(doc, thing);
  if (!pose) return false;
  const [across, along] = extentOf(doc, thing);
  if (isRound(doc, thing)) return distance(pose.at, point) <= across + within;
  const [right, ahead] = local(pose, point);
  return Math.abs(right) <= across + within && Math.abs(ahead) <= along + within;
}

/**
 * Makes a rectangle reach from one corner to another, facing as it does. A round thing gets its
 * centre at the first point and its rim at the second. Sizes are multiples of `step`.
 */
export function span(doc: TableDoc, thing: Thing, from: Point, to: Point, step: number): void {
  const shape = shapeOf(doc, thing);
  if (!shape) return;
  const sized = (inches: number): number =>
    Math.max(
      NARROWEST[thing.list] ?? 0.5,
      +(Math.round(Math.abs(inches) / step) * step).toFixed(2),
    );
  if (shape.radius !== undefined) {
    Object.assign(shape, {
      at: tidy({ at: from, facing: 0 }).at,
      radius: sized(distance(from, to)),
    });
    return;
  }
  const corner: Pose = { at: from, facing: shape.facing ?? 0 };
  const [right, ahead] = local(corner, to);
  const [width, depth] = [sized(right), sized(ahead)];
  const far = offset(corner, [right < 0 ? -width : width, ahead < 0 ? -depth : depth]);
  Object.assign(shape, { at: tidy({ ...corner, at: midpoint(from, far) }).at, width, depth });
}

/** A point of an outline by which it is stretched, and the one that then stays where it is. */
export interface Corner {
  at: Point;
  fixed: Point;
  /** An inch's step away from the outline. */
  outwards: Point;
}

export function cornersOf(doc: TableDoc, thing: Thing): Corner[] {
  const pose = poseOf(doc, thing);
  if (!pose || !shapeOf(doc, thing)) return [];
  const [[x, y], round] = [extentOf(doc, thing), isRound(doc, thing)];
  return [-1, 1].flatMap((right) =>
    [-1, 1].map((ahead) => {
      const [scale, slant] = [round ? Math.SQRT1_2 : 1, Math.SQRT1_2];
      return {
        at: offset(pose, [right * x * scale, ahead * y * scale]),
        fixed: round ? pose.at : offset(pose, [-right * x, -ahead * y]),
        outwards: minus(offset(pose, [right * slant, ahead * slant]), pose.at),
      };
    }),
  );
}

/** The other shape, of about the same size. */
export function reshaped({ kind, at, radius, width = 2, depth = 2 }: AreaDoc): AreaDoc & Shape {
  return radius === undefined
    ? { kind, at, radius: Math.max(0.5, Math.round(width + depth) / 4) }
    : { kind, at, width: 2 * radius, depth: 2 * radius };
}
