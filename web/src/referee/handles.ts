// The knob that turns the selected thing, and the handles that stretch it.
import { offset, type Point } from '../table/geometry';
import { thingOf } from './drawing';
import type { FreeTable } from './free-table.svelte';
import { cornersOf, extentOf, isRound, type Corner } from './shapes';
import { isSame } from './things';

/** In inches. A handle keeps a size that a finger can find, however far off the table is. */
export function handleRadius({ camera }: FreeTable): number {
  return Math.max(0.36, 9 / camera.scale);
}

/** The nearest point that is on the table. */
export function onTable({ field }: FreeTable, [x, y]: Point): Point {
  return [Math.max(0, Math.min(x, field.width)), Math.max(0, Math.min(y, field.depth))];
}

/** Behind the thing, unless that is off the table. */
export function knobOf(freeTable: FreeTable): Point | null {
  const { held, doc, moving, pieces } = freeTable;
  if (!held || moving || isRound(doc, held.thing)) return null;
  const piece = pieces.find((it) => isSame(thingOf(it.id), held.thing));
  const away = (piece?.half ?? extentOf(doc, held.thing)[1]) + 0.28 + 2 * handleRadius(freeTable);
  const [behind, ahead] = [offset(held.pose, [0, -away]), offset(held.pose, [0, away])];
  return onTable(freeTable, behind).join() === behind.join() ? behind : onTable(freeTable, ahead);
}

/** Each sits just outside its corner, so that a small thing can still be dragged by its middle. */
export function handlesOf(freeTable: FreeTable): (Corner & { handle: Point })[] {
  const [{ held, doc, moving }, radius] = [freeTable, handleRadius(freeTable)];
  return (held && !moving ? cornersOf(doc, held.thing) : []).map((it) => {
    const [[x, y], [east, north]] = [it.at, it.outwards];
    return { ...it, handle: onTable(freeTable, [x + east * radius, y + north * radius]) };
  });
}
