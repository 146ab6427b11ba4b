import { plus } from '../table/geometry';
import { WAYS } from '../table/keys';
import type { FreeTable } from './free-table.svelte';
import { isSame } from './things';

/** By physical key, so that they work on a Russian layout too. */
function actionFor(freeTable: FreeTable, event: KeyboardEvent): (() => void) | undefined {
  const [{ code, shiftKey }, { held, all, camera, selected }] = [event, freeTable];
  if (code === 'KeyZ') return () => freeTable.step(shiftKey ? 'redo' : 'undo');
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const way = WAYS[code];
  if (way && held) {
    const step = shiftKey ? 0.125 : 0.5;
    return () => freeTable.move({ at: plus(held.pose.at, [way[0] * step, way[1] * step]) });
  }
  if (way && document.activeElement?.id === 'table') {
    return () => camera.pan([-60 * way[0], 60 * way[1]]);
  }
  const index = all.findIndex((it) => isSame(it, held?.thing ?? selected));
  const actions: Record<string, () => void> = {
    KeyN: () =>
      freeTable.show(all.at(shiftKey ? Math.max(index, 0) - 1 : (index + 1) % all.length) ?? null),
    KeyQ: () => freeTable.turn(shiftKey ? -1 : -15),
    KeyE: () => freeTable.turn(shiftKey ? 1 : 15),
    Delete: () => selected && freeTable.remove(selected),
    Escape: () => freeTable.select(freeTable.moving ? selected : null),
    Equal: () => camera.zoom(1.4),
    Minus: () => camera.zoom(1 / 1.4),
  };
  return actions[code];
}

export function press(freeTable: FreeTable, event: KeyboardEvent): void {
  const typing = (event.target as Element).matches('input, select, textarea');
  const act =
    typing || document.querySelector('dialog[open]') ? undefined : actionFor(freeTable, event);
  if (!act) return;
  event.preventDefault();
  act();
}
