import type { Camera } from './camera.svelte';
import { bearing, distance, midpoint, minus, shortTurn, type Point } from './geometry';

/** How far two fingers go before it is known what they mean. */
const DECIDING_PIXELS = 16;
/** No pinch is quite straight, and a smaller twist is not meant. */
const TWIST_DEGREES = 14;
export const DEGREES_A_PIXEL = 0.3;

type Pair = [Point, Point];

/** Two fingers on the table. They pan, pinch and twist it; drawn up or down side by side, they tilt it. */
export class TwoFingers {
  readonly #camera: Camera;
  readonly #first: Pair;
  #last: Pair;
  #means: 'pinch' | 'tilt' | undefined;
  #twisting = false;

  constructor(camera: Camera, first: Pair) {
    [this.#camera, this.#first, this.#last] = [camera, first, first];
    if (!camera.solid) this.#means = 'pinch';
  }

  move(now: Pair): void {
    this.#means ??= this.#meaning(now);
    if (!this.#means) return;
    const [camera, last] = [this.#camera, this.#last];
    const shift = minus(midpoint(...now), midpoint(...last));
    this.#last = now;
    if (this.#means === 'tilt') return camera.orbit(0, -shift[1] * DEGREES_A_PIXEL);
    camera.pan(shift, midpoint(...last));
    camera.zoom(distance(...now) / (distance(...last) || 1), midpoint(...now));
    this.#twisting ||=
      Math.abs(shortTurn(bearing(...this.#first), bearing(...now))) > TWIST_DEGREES;
    if (this.#twisting) camera.orbit(shortTurn(bearing(...last), bearing(...now)), 0);
  }

  #meaning(now: Pair): 'pinch' | 'tilt' | undefined {
    const moves = [minus(now[0], this.#first[0]), minus(now[1], this.#first[1])] as Pair;
    if (Math.hypot(...moves[0]) + Math.hypot(...moves[1]) < 2 * DECIDING_PIXELS) return undefined;
    const isUpright = ([x, y]: Point): boolean => Math.abs(y) > 1.5 * Math.abs(x);
    const areAbreast = !isUpright(minus(...this.#first));
    return areAbreast && moves.every(isUpright) && moves[0][1] * moves[1][1] > 0 ? 'tilt' : 'pinch';
  }
}
