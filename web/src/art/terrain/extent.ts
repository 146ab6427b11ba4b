import type { Area } from '../../api/types';

/** From an area's centre to its sides. */
export interface Extent {
  x: number;
  y: number;
  round: boolean;
}

export function extentOf({
  radius,
  width,
  depth,
}: Pick<Area, 'radius' | 'width' | 'depth'>): Extent {
  const [x, y] = radius === null ? [(width ?? 0) / 2, (depth ?? 0) / 2] : [radius, radius];
  return { x, y, round: radius !== null };
}

/** The attributes of a `rect` that has an area's outline, or runs so far inside it. */
export function plate(
  extent: Extent,
  inset = 0,
): Record<'x' | 'y' | 'width' | 'height' | 'rx', number> {
  const [x, y] = [Math.max(0, extent.x - inset), Math.max(0, extent.y - inset)];
  return { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: extent.round ? x : 0.06 };
}

export const TERRACES = 3;

/** How far each terrace of a hill lies inside the one below. */
export function terraceInset({ x, y }: Extent): number {
  return Math.min(Math.min(x, y) * 0.27, 1);
}
