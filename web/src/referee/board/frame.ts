import type { Camera } from '../../table/camera.svelte';
import { minus, type Point } from '../../table/geometry';

/** Close enough for a finger to tell the figures on a tray apart. */
const PIXELS_AN_INCH = 26;
const MARGIN_INCHES = 3;

/** On a small screen, comes closer to some points, as far as they all stay in view. */
export function frame(camera: Camera, points: Point[]): void {
  if (points.length === 0) return;
  const along = (axis: 0 | 1, pixels: number): { middle: number; fits: number } => {
    const all = points.map((it) => it[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return { middle: (least + most) / 2, fits: pixels / (most - least + 2 * MARGIN_INCHES) };
  };
  const [x, y] = [along(0, camera.width), along(1, camera.height)];
  camera.zoom(Math.max(1, Math.min(x.fits, y.fits, PIXELS_AN_INCH) / camera.scale));
  camera.pan(minus([camera.width / 2, camera.height / 2], camera.toScreen([x.middle, y.middle])));
}
