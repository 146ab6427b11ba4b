import type { Point } from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';

/** Measures between two taps, or along a drag. */
export class Ruler implements Hand {
  ends = $state.raw<[Point, Point] | null>(null);
  /** Whether the first end is down and the second still follows the pointer. */
  #open = false;

  hover(at: Point | null): void {
    if (at && this.#open && this.ends) this.ends = [this.ends[0], at];
  }

  tap(at: Point): void {
    this.ends = [this.#open && this.ends ? this.ends[0] : at, at];
    this.#open = !this.#open;
  }

  grab(from: Point): Grip {
    this.#open = false;
    return { move: (to) => (this.ends = [from, to]), drop: () => {}, cancel: () => {} };
  }
}
