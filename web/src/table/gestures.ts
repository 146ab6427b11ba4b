import type { Camera } from './camera.svelte';
import { distance, midpoint, minus, type Point } from './geometry';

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

/** Turns pointer events into taps, drags, pans and pinches. */
export class Gestures {
  readonly #camera: Camera;
  readonly #hand: () => Hand | undefined;
  readonly #pointers = new Map<number, Point>();
  /** Where a press began, while it may still turn out to be a tap. */
  #pressed: Point | null = null;
  #grip: Grip | null = null;
  #lastDown = 0;
  /** The finger that points while another carries. */
  #pointing: number | null = null;

  constructor(camera: Camera, hand: () => Hand | undefined) {
    this.#camera = camera;
    this.#hand = hand;
  }

  down(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#grip?.face && event.timeStamp - this.#lastDown > PINCH_MS) {
      this.#pointing = event.pointerId;
      return this.move(event);
    }
    [this.#lastDown, this.#pointing] = [event.timeStamp, null];
    this.#pointers.set(event.pointerId, pixelOf(event));
    this.#pressed = this.#pointers.size === 1 && event.button === 0 ? pixelOf(event) : null;
    this.#release()?.cancel();
  }

  move(event: PointerEvent): void {
    const [pixel, last] = [pixelOf(event), this.#pointers.get(event.pointerId)];
    if (event.pointerId === this.#pointing) return this.#grip?.face?.(this.#camera.toTable(pixel));
    if (!last) return this.#hand()?.hover(this.#camera.toTable(pixel));
    // A context menu takes the mouse away without a pointerup or a pointercancel.
    if (event.pointerType === 'mouse' && event.buttons === 0) return this.cancel(event);
    if (this.#pressed) {
      if (distance(this.#pressed, pixel) < DRAG_PIXELS) return;
      const from = this.#camera.toTable(this.#pressed);
      this.#grip = this.#hand()?.grab(from, this.#slop(event)) ?? null;
      this.#pressed = null;
    }
    this.#pointers.set(event.pointerId, pixel);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      this.#camera.pan(minus(midpoint(pixel, other), midpoint(last, other)));
      this.#camera.zoom(
        distance(pixel, other) / (distance(last, other) || 1),
        midpoint(pixel, other),
      );
    } else if (this.#grip) {
      this.#grip.move(this.#camera.toTable(pixel));
    } else {
      this.#camera.pan(minus(pixel, last));
    }
  }

  up(event: PointerEvent): void {
    if (event.pointerId === this.#pointing) return void (this.#pointing = null);
    this.#pointers.delete(event.pointerId);
    if (this.#pressed) this.#hand()?.tap(this.#camera.toTable(this.#pressed), this.#slop(event));
    this.#pressed = null;
    this.#release()?.drop();
  }

  cancel(event: PointerEvent): void {
    const table = event.currentTarget as Element;
    if (table.hasPointerCapture(event.pointerId)) table.releasePointerCapture(event.pointerId);
    this.#pointers.delete(event.pointerId);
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
