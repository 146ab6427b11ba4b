// Drawing and pointing only. Whether anything is legal is always the engine's to say.
import type { Pose } from '../api/types';

/** Inches east and north of the south-west corner. */
export type Point = [number, number];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function plus(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

export function midpoint(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

/** Degrees clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;
}

/** The turn, from -180 to 180, that takes one facing to another. */
export function shortTurn(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** The point so far to the right of a pose and so far ahead of it. */
export function offset(pose: Pose, [right, ahead]: Point): Point {
  const angle = (pose.facing * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return plus(pose.at, [right * cos + ahead * sin, ahead * cos - right * sin]);
}

/** The inverse of `offset`. */
export function local(pose: Pose, point: Point): Point {
  return offset({ at: [0, 0], facing: -pose.facing }, minus(point, pose.at));
}

/** Whether a point lies inside a closed outline: a ray from it crosses that an odd number of times. */
export function encloses(outline: Point[], [x, y]: Point): boolean {
  const crossed = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

/** North is up, so SVG's y is the table's negated. */
export function svgPoint([x, y]: Point): string {
  return `${x} ${-y}`;
}

export function placed({ at, facing }: Pose): string {
  return `translate(${svgPoint(at)}) rotate(${facing})`;
}
