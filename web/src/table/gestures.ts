import type { Camera } from './camera.svelte';
import { DEGREES_A_PIXEL, TwoFingers } from './fingers';
import { distance, minus, plus, type Point } from './geometry';
import { toTable } from './lens';
import type { Hit } from './picking';

/** Something being dragged across the table. */
export interface Grip {
  move(to: Point): void;
  /** A second finger points the way to face. Without this, one begins a pinch. */
  face?(towards: Point): void;
  drop(): void;
  cancel(): void;
}

/** Whoever makes sense of gestures. `slop` is how far off, in inches, a finger may have been. */
export interface Hand {
  /** Changes when a tap at the same spot would do something else, which a double tap must not. */
  readonly meaning?: string;
  hover(at: Point | null): void;
  tap(at: Point, slop: number): void;
  /** A drag began here. With nothing to take hold of, it pans the table. */
  grab(at: Point, slop: number): Grip | null;
}

const DRAG_PIXELS = 7;
/** Two fingers that land within this time of each other are a pinch. */
const PINCH_MS = 250;
const SLOP_PIXELS = { finger: 14, mouse: 3 };

/** Turns pointer events into taps and drags on the table, and into moves of the camera. */
export class Gestures {
  readonly #camera: Camera;
  readonly #hand: () => Hand | undefined;
  readonly #pick: (pixel: Point) => Hit;
  readonly #pointers = new Map<number, Point>();
  /** Where a press began, while it may still turn out to be a tap. */
  #pressed: Point | null = null;
  #grip: Grip | null = null;
  /** The spot that a pixel means to the grip. */
  #carried = (pixel: Point): Point => pixel;
  #fingers: TwoFingers | null = null;
  #orbiting = false;
  #lastDown = 0;
  /** The finger that points while another carries. */
  #pointing: number | null = null;

  constructor(camera: Camera, hand: () => Hand | undefined, pick: (pixel: Point) => Hit) {
    [this.#camera, this.#hand, this.#pick] = [camera, hand, pick];
  }

  down(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#grip?.face && event.timeStamp - this.#lastDown > PINCH_MS) {
      this.#pointing = event.pointerId;
      return this.move(event);
    }
    [this.#lastDown, this.#pointing] = [event.timeStamp, null];
    this.#pointers.set(event.pointerId, pixelOf(event));
    this.#orbiting = this.#camera.solid && (event.button === 2 || event.shiftKey);
    const isPress = this.#pointers.size === 1 && event.button === 0 && !this.#orbiting;
    this.#pressed = isPress ? pixelOf(event) : null;
    this.#countFingers();
    this.#release()?.cancel();
  }

  move(event: PointerEvent): void {
    const [pixel, last] = [pixelOf(event), this.#pointers.get(event.pointerId)];
    if (event.pointerId === this.#pointing) return this.#grip?.face?.(this.#pick(pixel).at);
    if (!last) return this.#hand()?.hover(this.#pick(pixel).at);
    // A context menu takes the mouse away without a pointerup or a pointercancel.
    if (event.pointerType === 'mouse' && event.buttons === 0) return this.cancel(event);
    if (this.#pressed) {
      if (distance(this.#pressed, pixel) < DRAG_PIXELS) return;
      this.#grab(this.#pressed, this.#slop(event));
      this.#pressed = null;
    }
    this.#pointers.set(event.pointerId, pixel);
    const [[right, down], [first, second]] = [minus(pixel, last), this.#pointers.values()];
    if (first && second) this.#fingers?.move([first, second]);
    else if (this.#grip) this.#grip.move(this.#carried(pixel));
    else if (this.#orbiting) this.#camera.orbit(right * DEGREES_A_PIXEL, -down * DEGREES_A_PIXEL);
    else this.#camera.pan([right, down], last);
  }

  up(event: PointerEvent): void {
    if (event.pointerId === this.#pointing) return void (this.#pointing = null);
    this.#pointers.delete(event.pointerId);
    this.#countFingers();
    if (this.#pressed) this.#hand()?.tap(this.#pick(this.#pressed).at, this.#slop(event));
    this.#pressed = null;
    this.#release()?.drop();
  }

  cancel(event: PointerEvent): void {
    const table = event.currentTarget as Element;
    if (table.hasPointerCapture(event.pointerId)) table.releasePointerCapture(event.pointerId);
    this.#pointers.delete(event.pointerId);
    this.#countFingers();
    this.#pressed = null;
    this.#release()?.cancel();
  }

  leave(): void {
    if (!this.#grip) this.#hand()?.hover(null);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.#camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), pixelOf(event));
  }

  /** What is taken by its head moves on the level of its head, and so stays under the finger. */
  #grab(pixel: Point, slop: number): void {
    const { at, height } = this.#pick(pixel);
    const aside = minus(at, toTable(this.#camera.passing, pixel, height));
    this.#carried = (to) => plus(toTable(this.#camera.passing, to, height), aside);
    this.#grip = this.#hand()?.grab(at, slop) ?? null;
  }

  #countFingers(): void {
    const [first, second] = this.#pointers.values();
    this.#fingers = first && second ? new TwoFingers(this.#camera, [first, second]) : null;
  }

  #release(): Grip | null {
    const grip = this.#grip;
    this.#grip = null;
    return grip;
  }

  #slop(event: PointerEvent): number {
    return SLOP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'finger'] / this.#camera.scale;
  }
}

function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}
