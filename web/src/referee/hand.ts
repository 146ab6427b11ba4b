import type { Pose, Thing } from '../api/types';
import { bearing, distance, minus, plus, type Point } from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';
import { nearestPiece } from '../table/pieces';
import type { FreeTable } from './free-table.svelte';
import { isStand, landing } from './beside';
import { thingOf } from './drawing';
import { handleRadius, handlesOf, knobOf, onTable } from './handles';
import { covers, extentOf, span } from './shapes';
import { groundOf, isSame, put, shapeOf, type TableDoc } from './things';

/** What taps and drags mean on the free table. */
export class ArrangingHand implements Hand {
  readonly #freeTable: FreeTable;

  constructor(freeTable: FreeTable) {
    this.#freeTable = freeTable;
  }

  hover(): void {
    // Nothing follows the mouse here, so that a finger can do all that it can.
  }

  /** Another tap on the same spot selects what lies under the selected thing. */
  tap(at: Point, slop: number): void {
    const freeTable = this.#freeTable;
    const { held, moving, selected } = freeTable;
    if (held && moving) return freeTable.move(landing(freeTable, held.thing, { ...held.pose, at }));
    const stand = this.#standAt(at, slop);
    const pile = stand ? [stand] : this.#groundAt(at, slop);
    const next = pile.findIndex((it) => isSame(it, selected)) + 1;
    freeTable.select(pile[next % pile.length] ?? null);
  }

  grab(from: Point, slop: number): Grip | null {
    const freeTable = this.#freeTable;
    const handle = this.#handleAt(from, slop);
    if (handle) return handle;
    const { held, moving, doc } = freeTable;
    const isOnHeld = held && !isStand(held.thing) && covers(doc, held.thing, from, slop / 2);
    if (held && moving && !isOnHeld && shapeOf(doc, held.thing)) {
      freeTable.select(held.thing);
      const start = landing(freeTable, held.thing, { ...held.pose, at: onTable(freeTable, from) });
      return this.#stretch(held.thing, start.at, (to) => onTable(freeTable, to));
    }
    // Terrain covers much of a table, so a drag across it pans unless it is selected.
    const thing = this.#standAt(from, slop) ?? (isOnHeld ? held.thing : null);
    if (!thing) return null;
    freeTable.select(thing);
    return this.#carry((carried, pose, to) =>
      landing(freeTable, carried, { ...pose, at: plus(pose.at, minus(to, from)) }),
    );
  }

  /** A grip on the knob, or on the nearest corner, if either is there. */
  #handleAt(from: Point, slop: number): Grip | null {
    const freeTable = this.#freeTable;
    const [{ held, snaps }, knob] = [freeTable, knobOf(freeTable)];
    const away = (at: Point): number => distance(at, from) - handleRadius(freeTable) - slop / 2;
    const [corner] = handlesOf(freeTable).sort((a, b) => away(a.handle) - away(b.handle));
    if (held && corner && away(corner.handle) <= Math.min(0, knob ? away(knob) : 0))
      return this.#stretch(held.thing, corner.fixed, (to) => plus(corner.at, minus(to, from)));
    if (!knob || away(knob) > 0) return null;
    const step = snaps ? 15 : 1;
    return this.#carry((_, { at, facing }, to) => ({
      at,
      facing: step * Math.round((facing + bearing(at, to) - bearing(at, knob)) / step),
    }));
  }

  #standAt(at: Point, slop: number): Thing | undefined {
    const piece = nearestPiece(this.#freeTable.pieces, at, slop);
    return piece && thingOf(piece.id);
  }

  /** The terrain and zones there, the smallest first. A finger may just miss a thin one. */
  #groundAt(at: Point, slop: number): Thing[] {
    const { doc } = this.#freeTable;
    const size = (thing: Thing): number => extentOf(doc, thing).reduce((x, y) => x * y);
    const pile = groundOf(doc).filter((it) => covers(doc, it, at, slop / 3));
    return pile.sort((a, b) => size(a) - size(b));
  }

  #stretch(thing: Thing, fixed: Point, cornerAt: (pointer: Point) => Point): Grip {
    const step = this.#freeTable.snaps ? 0.5 : 0.05;
    return this.#grip((doc, pointer) => span(doc, thing, fixed, cornerAt(pointer), step));
  }

  #carry(poseAt: (thing: Thing, start: Pose, pointer: Point) => Pose): Grip | null {
    const freeTable = this.#freeTable;
    if (!freeTable.held) return null;
    const { thing, pose } = freeTable.held;
    const follow = freeTable.followers(thing);
    return this.#grip((doc, pointer) => put(doc, thing, poseAt(thing, pose, pointer), follow));
  }

  /** Shows a change as the pointer moves, and makes it when that is let go. */
  #grip(changeAt: (doc: TableDoc, pointer: Point) => void): Grip {
    const freeTable = this.#freeTable;
    let last: Point | undefined;
    const change = (doc: TableDoc): void => last && changeAt(doc, last);
    return {
      move(pointer) {
        last = pointer;
        freeTable.sheet.preview(change);
      },
      drop: () => freeTable.edit(change),
      cancel: () => freeTable.sheet.preview(null),
    };
  }
}
