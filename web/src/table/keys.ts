// What the keys of a battle and of the referee's table have in common.
import type { Point } from './geometry';

/** East and north, by arrow key. */
export const WAYS: Record<string, Point> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** After a button that goes away once pressed, the keys should still have somewhere to be. */
export function focusTable(): void {
  document.getElementById('table')?.focus({ preventScroll: true });
}
