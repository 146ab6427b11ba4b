import { BASE_RADIUS, POST_SHIFTS, POSTS, TRAY_HALF } from '../api/stands';
import type { Face, FigureView, Pose, Scene, Side, StandId, UnitId } from '../api/types';
import { distance, local, type Point } from './geometry';

/** As drawn in three dimensions, for a man on a base of the usual size. */
export const FIGURE_HEIGHT = 1.65;

/** A tray or a base, with those on it. */
export interface Piece {
  id: StandId;
  key: string;
  unit: UnitId;
  side: Side;
  pose: Pose;
  /** From the centre to the middle of a side. */
  half: number;
  figures: FigureView[];
}

export function keyOf(stand: StandId): string {
  return 'tray' in stand ? `tray-${stand.tray}` : `base-${stand.base}`;
}

/** From the centre to the middle of a side. */
export function halfOf(stand: StandId, scene: Scene | undefined): number {
  return 'tray' in stand ? TRAY_HALF : (scene?.figures[stand.base]?.radius ?? BASE_RADIUS);
}

/** Where a leader on a base of some radius stands: to the right of his tray's centre, and ahead. */
export function postOffset(face: Face, radius: number): Point {
  const along = (axis: 0 | 1): number =>
    POSTS[face][axis] + POST_SHIFTS[face][axis] * (radius - BASE_RADIUS);
  return [along(0), along(1)];
}

export function standOf(figure: FigureView): StandId {
  return figure.place ? { tray: figure.unit } : { base: figure.id };
}

export function isOnTable(figure: FigureView): boolean {
  return figure.status === 'steady' || figure.status === 'fugitive';
}

export function piecesOf(scene: Scene): Piece[] {
  const pieces = new Map<string, Piece>();
  for (const figure of scene.figures.filter(isOnTable)) {
    const [id, unit] = [standOf(figure), scene.units[figure.unit]];
    if (!unit) continue;
    const [key, pose] = [keyOf(id), (figure.place && unit.tray) || figure.pose];
    const [half, { side }] = [halfOf(id, scene), unit];
    const piece = pieces.get(key) ?? { id, key, unit: unit.id, side, pose, half, figures: [] };
    piece.figures.push(figure);
    pieces.set(key, piece);
  }
  return [...pieces.values()];
}

/** From a stand's outline to a point; zero or less on it. */
export function awayFrom(
  { id, pose, half }: Pick<Piece, 'id' | 'pose' | 'half'>,
  point: Point,
): number {
  if ('base' in id) return distance(pose.at, point) - half;
  return Math.max(...local(pose, point).map(Math.abs)) - half;
}

export function nearestPiece(pieces: Piece[], point: Point, within: number): Piece | undefined {
  const away = (piece: Piece): number => awayFrom(piece, point);
  return pieces.filter((piece) => away(piece) <= within).sort((a, b) => away(a) - away(b))[0];
}

/** The figure that a point means: the nearest one on the nearest stand. */
export function figureAt(pieces: Piece[], point: Point, within: number): FigureView | undefined {
  const away = (figure: FigureView): number => distance(figure.pose.at, point);
  return nearestPiece(pieces, point, within)?.figures.toSorted((a, b) => away(a) - away(b))[0];
}

/** The stand that bears a unit's banner and name: its tray, or with none on that, a steady man. */
export function bearerOf(pieces: Piece[], unit: UnitId): Piece | undefined {
  const own = pieces.filter((it) => it.unit === unit && it.figures[0]?.status === 'steady');
  return own.find((it) => 'tray' in it.id) ?? own[0];
}

/** Which of its side's units it is, from 0. That picks its banner. */
export function rankOf({ units }: Scene, unit: UnitId): number {
  return units.filter((it) => it.id < unit && it.side === units[unit]?.side).length;
}
