import { local, offset, type Point } from './geometry';

/** How the table falls on the screen. */
export interface Lens {
  /** Of the view, in pixels. */
  width: number;
  height: number;
  /** The spot in the middle of the view, and the pixels to an inch there. */
  centre: Point;
  scale: number;
  /** The bearing that is up the screen. */
  yaw: number;
  /** Degrees from straight down. */
  tilt: number;
  /** From the eye to the screen, in pixels. The flat table's is infinite. */
  focal: number;
}

/** The sine and the cosine of the tilt. */
export function slantOf({ tilt }: Pick<Lens, 'tilt'>): Point {
  return [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
}

/** Pixels to an inch, so far up the screen from the centre and so high. */
function scaleAhead(lens: Lens, ahead: number, height: number): number {
  const [sin, cos] = slantOf(lens);
  const farther = 1 + ((ahead * sin - height * cos) * lens.scale) / lens.focal;
  // What is behind the eye goes far off the screen, on its own side.
  return lens.scale / Math.max(farther, 0.05);
}

export function scaleAt(lens: Lens, point: Point, height = 0): number {
  return scaleAhead(lens, local({ at: lens.centre, facing: lens.yaw }, point)[1], height);
}

export function toScreen(lens: Lens, point: Point, height = 0): Point {
  const [right, ahead] = local({ at: lens.centre, facing: lens.yaw }, point);
  const [[sin, cos], scale] = [slantOf(lens), scaleAhead(lens, ahead, height)];
  return [lens.width / 2 + right * scale, lens.height / 2 - (ahead * cos + height * sin) * scale];
}

/** The spot under a pixel, on a level so high above the table. */
export function toTable(lens: Lens, [x, y]: Point, height = 0): Point {
  const [[sin, cos], { scale, focal }] = [slantOf(lens), lens];
  const up = lens.height / 2 - y;
  // A drag may go on above the horizon.
  const steepness = Math.max(cos - (up * sin) / focal, 0.05);
  const ahead = (up / scale - height * (sin + (up * cos) / focal)) / steepness;
  const right = (x - lens.width / 2) / scaleAhead(lens, ahead, height);
  return offset({ at: lens.centre, facing: lens.yaw }, [right, ahead]);
}

/** The largest scales at which some spots fit the view's width, and its height. */
export function scalesToFit(lens: Omit<Lens, 'scale'>, points: Point[]): Point {
  const [sin, cos] = slantOf(lens);
  const seen = points.map((it) => local({ at: lens.centre, facing: lens.yaw }, it));
  const fit = (pixels: number, away: (it: Point) => number): number =>
    1 / Math.max(...seen.map((it) => (2 * away(it)) / pixels - (it[1] * sin) / lens.focal));
  return [
    fit(lens.width, ([right]) => Math.abs(right)) || 1,
    fit(lens.height, ([, ahead]) => Math.abs(ahead) * cos) || 1,
  ];
}
