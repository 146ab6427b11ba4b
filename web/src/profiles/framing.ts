/** A square within a photo, in its pixels. */
export interface Frame {
  /** Of its middle. */
  x: number;
  y: number;
  side: number;
}

interface Size {
  width: number;
  height: number;
}

export const MOST_ZOOM = 12;

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The nearest frame that lies wholly on the photo. */
export function fitted({ x, y, side }: Frame, { width, height }: Size): Frame {
  const widest = Math.min(width, height);
  const half = within(side, widest / MOST_ZOOM, widest) / 2;
  return { x: within(x, half, width - half), y: within(y, half, height - half), side: 2 * half };
}

export function whole(photo: Size): Frame {
  return fitted({ x: photo.width / 2, y: photo.height / 2, side: Infinity }, photo);
}

/** In widths of the frame, from its middle. */
export type Touch = [x: number, y: number];

/** The frame in which one or two fingers, having moved, are still on the same spot of the photo. */
export function dragged(frame: Frame, from: Touch[], to: Touch[], photo: Size): Frame {
  const middle = (all: Touch[], axis: 0 | 1) =>
    all.reduce((sum, it) => sum + it[axis], 0) / all.length;
  const spread = ([a, b]: Touch[]) => (a && b && Math.hypot(a[0] - b[0], a[1] - b[1])) || 1;
  const { side } = fitted({ ...frame, side: (frame.side * spread(from)) / spread(to) }, photo);
  const shift = (axis: 0 | 1) => middle(from, axis) * frame.side - middle(to, axis) * side;
  return fitted({ x: frame.x + shift(0), y: frame.y + shift(1), side }, photo);
}
