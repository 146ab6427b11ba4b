// What is drawn on the table besides its pieces, as outlines in inches. Each view draws them once.
import type { Pose, Scene, Side, Slab, StandId } from '../api/types';
import { bearing, distance, offset, type Point } from './geometry';
import { patchOf, type Patch } from './ground';
import type { MarkKind } from './paints';
import { halfOf } from './pieces';

export interface Mark {
  kind: MarkKind;
  outlines: Point[][];
  /** Whether they are lines, whose ends are not joined. */
  open?: boolean;
  /** The spot whose level it lies on, or two that it slopes between. With none, it keeps off walls. */
  on?: [Point] | [Point, Point];
}

/** Points of a circle about a spot, between two bearings. */
function curve(at: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.ceil((Math.min(120, 20 + 16 * radius) * Math.abs(to - from)) / 360);
  return Array.from({ length: steps + 1 }, (_, step) =>
    offset({ at, facing: from + ((to - from) * step) / steps }, [0, radius]),
  );
}

/** Clockwise from the front right. */
const CORNERS: Point[] = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

/** The line that runs at a distance all round a rectangle. */
function around(pose: Pose, [x, y]: Point, gap: number): Point[] {
  return CORNERS.flatMap(([right, ahead], quarter) => {
    const [corner, from] = [offset(pose, [right * x, ahead * y]), pose.facing + 90 * quarter];
    return gap > 0 ? curve(corner, gap, from, from + 90) : [corner];
  });
}

export function circle(kind: MarkKind, at: Point, radius: number): Mark {
  return { kind, outlines: [curve(at, radius, 0, 360).slice(1)], on: [at] };
}

/** Runs at a distance round a stand. With no scene, a base is of the usual size. */
export function outline(
  kind: MarkKind,
  stand: StandId,
  pose: Pose,
  gap: number,
  scene?: Scene,
): Mark {
  const half = halfOf(stand, scene);
  if ('base' in stand) return circle(kind, pose.at, half + gap);
  return { kind, outlines: [around(pose, [half, half], gap)], on: [pose.at] };
}

export function plot(kind: MarkKind, patch: Patch, gap = 0): Mark {
  const { x, y, round } = patch.extent;
  return {
    kind,
    outlines: [round ? curve(patch.at, x + gap, 0, 360) : around(patch, [x, y], gap)],
  };
}

/** A quarter circle centred on the way ahead. */
export function quadrant(kind: MarkKind, { at, facing }: Pose, radius: number): Mark {
  return { kind, outlines: [[at, ...curve(at, radius, facing - 45, facing + 45)]], on: [at] };
}

/** A stand's front, flanks and rear. */
export function arcs({ at, facing }: Pose, radius: number): Mark[] {
  return (['front', 'flank', 'rear', 'flank'] as const).map((kind, quarter) =>
    quadrant(kind, { at, facing: facing + 90 * quarter }, radius),
  );
}

export function line(kind: MarkKind, from: Point, to: Point): Mark {
  return { kind, outlines: [[from, to]], open: true, on: [from, to] };
}

/** A strip with round ends, which may differ in width. */
export function band(kind: MarkKind, from: Point, to: Point, first: number, last = first): Mark {
  const way = bearing(from, to);
  const ends = [...curve(from, first, way + 90, way + 270), ...curve(to, last, way - 90, way + 90)];
  return { kind, outlines: [ends], on: [from, to] };
}

/** Pieces of a strip that runs ahead of a pose, between two distances from it. */
function dashes(pose: Pose, [from, to]: Point, width: number, [dash, gap]: Point): Point[][] {
  return Array.from({ length: Math.ceil((to - from) / (dash + gap)) }, (_, index) => {
    const start = from + index * (dash + gap);
    const half = (Math.min(start + dash, to) - start) / 2;
    return around({ ...pose, at: offset(pose, [0, start + half]) }, [width / 2, half], 0);
  });
}

interface ArrowStyle {
  dashed?: boolean;
  /** How far short of each end it stops, to leave the figures there in view. */
  inset?: number;
  weight?: number;
}

export function arrow(kind: MarkKind, from: Point, to: Point, style: ArrowStyle = {}): Mark {
  const { dashed = false, inset = 0, weight = 0.1 } = style;
  const [pose, tip] = [{ at: from, facing: bearing(from, to) }, distance(from, to) - inset];
  const head = Math.min(weight * 4, tip - inset);
  const [neck, tail] = [tip - head, dashed ? tip - head : inset];
  const half: Point[] = [
    [weight / 2, tail],
    [weight / 2, neck],
    [head / 2, neck],
  ];
  const whole: Point[] = [...half, [0, tip], ...half.map(([x, y]): Point => [-x, y]).reverse()];
  const shaft = dashed && head > 0 ? dashes(pose, [inset, neck], weight, [0.3, 0.22]) : [];
  const outlines = head > 0 ? [whole.map((it) => offset(pose, it)), ...shaft] : [];
  return { kind, outlines, on: [from, to] };
}

/** A tape with a stripe to each inch. */
export function tape(from: Point, to: Point): Mark[] {
  const pose = { at: from, facing: bearing(from, to) };
  const stripes = dashes(pose, [0, distance(from, to)], 0.16, [1, 1]);
  return [band('ruler', from, to, 0.13), { kind: 'ruler-inch', outlines: stripes, on: [from, to] }];
}

/** A disc with a bent arrow, which is dragged to turn something. */
export function knob(at: Point, radius: number): Mark[] {
  const bend = curve(at, radius / 2, 90, 385);
  const barb = (facing: number, away: number): Point => offset({ at, facing }, [0, away * radius]);
  const tip = [barb(4, 0.74), barb(28, 0.52), barb(-10, 0.26)];
  return [
    circle('knob', at, radius),
    { kind: 'knob-sign', outlines: [bend, tip], open: true, on: [at] },
  ];
}

/** A mission's zone in its side's colour: dashed to deploy in, and cornered for a goal. */
export function zone(slab: Slab, side: Side | null, isGoal: boolean): Mark[] {
  const [patch, owner] = [patchOf(slab), side ?? 'both'] as const;
  if (!isGoal) return [plot(`deployment-${owner}`, patch)];
  const { x, y } = patch.extent;
  const arm = Math.min(0.9, x / 2, y / 2);
  const corners = CORNERS.map(([right, ahead]) =>
    [0, 1, 2].map((step) =>
      offset(patch, [right * (step ? x : x - arm), ahead * (step < 2 ? y : y - arm)]),
    ),
  );
  return [
    plot(`goal-${owner}`, patch),
    { kind: `corners-${owner}`, outlines: corners, open: true },
  ];
}

/** How near to each flag a figure counts, in its holder's colour. */
export function claims(flags: Point[], holders: (Side | null)[], range: number): Mark[] {
  return flags.map((at, index) => {
    const holder = holders[index];
    return circle(holder ? `claim-${holder}` : 'claim', at, range);
  });
}
