import { plus, type Point } from '../table/geometry';
import type { Bench } from './bench.svelte';
import { isSame } from './things';

const WAYS: Record<string, Point> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** By physical key, so that they work on a Russian layout too. */
function actionFor(bench: Bench, event: KeyboardEvent): (() => void) | undefined {
  const [{ code, shiftKey }, { held, all, camera, selected }] = [event, bench];
  if (code === 'KeyZ') return () => bench.step(shiftKey ? 'redo' : 'undo');
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const way = WAYS[code];
  if (way && held) {
    const step = shiftKey ? 0.125 : 0.5;
    return () => bench.move({ at: plus(held.pose.at, [way[0] * step, way[1] * step]) });
  }
  if (way && document.activeElement?.id === 'table') {
    return () => camera.pan([-60 * way[0], 60 * way[1]]);
  }
  const index = all.findIndex((it) => isSame(it, held?.thing ?? null));
  const actions: Record<string, () => void> = {
    KeyN: () =>
      bench.show(all.at(shiftKey ? Math.max(index, 0) - 1 : (index + 1) % all.length) ?? null),
    KeyQ: () => bench.turn(shiftKey ? -1 : -15),
    KeyE: () => bench.turn(shiftKey ? 1 : 15),
    Delete: () => selected && bench.remove(selected),
    Escape: () => bench.select(bench.moving ? selected : null),
    Equal: () => camera.zoom(1.4),
    Minus: () => camera.zoom(1 / 1.4),
  };
  return actions[code];
}

export function press(bench: Bench, event: KeyboardEvent): void {
  const typing = (event.target as Element).matches('input, select, textarea');
  const act =
    typing || document.querySelector('dialog[open]') ? undefined : actionFor(bench, event);
  if (!act) return;
  event.preventDefault();
  act();
}

/** After a button that goes away once pressed, the keys should still have somewhere to be. */
export function focusTable(): void {
  document.getElementById('table')?.focus({ preventScroll: true });
}
