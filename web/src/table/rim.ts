import type { Point } from './geometry';

interface OnRim {
  edge: 'north' | 'east' | 'south' | 'west';
  /** The marker's centre, in pixels. */
  at: Point;
}

/** Where markers of a given size go on the rim of a view, for the pixels that lie outside it. They keep off its top right `corner`. */
export function onRim(
  pixels: Point[],
  view: Point,
  size: number,
  corner: Point = [0, 0],
): (OnRim | null)[] {
  const markers = pixels.map((pixel): OnRim | null => {
    const [x, y] = pixel;
    const edge =
      x < 0 ? 'west' : x > view[0] ? 'east' : y < 0 ? 'north' : y > view[1] ? 'south' : null;
    const inside = (axis: 0 | 1): number =>
      Math.max(size / 2, Math.min(pixel[axis], view[axis] - size / 2));
    return edge && { edge, at: [inside(0), inside(1)] };
  });
  for (const edge of ['north', 'east', 'south', 'west']) {
    const row = markers.flatMap((it) => (it?.edge === edge ? [it.at] : []));
    // The corners are left to the upright edges.
    if (edge === 'west' || edge === 'east')
      spread(row, 1, [edge === 'east' ? corner[1] : 0, view[1]], size);
    else spread(row, 0, [size, view[0] - Math.max(size, edge === 'north' ? corner[0] : 0)], size);
  }
  return markers;
}

/** Pushes points apart along an axis, and then back within its ends. */
function spread(row: Point[], axis: 0 | 1, [start, end]: Point, size: number): void {
  const pitch = Math.min(size, (end - start) / row.length);
  let [low, high] = [start - pitch / 2, end + pitch / 2];
  row.sort((a, b) => a[axis] - b[axis]);
  for (const point of row) low = point[axis] = Math.max(point[axis], low + pitch);
  for (const point of row.reverse()) high = point[axis] = Math.min(point[axis], high - pitch);
}
