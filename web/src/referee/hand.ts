import { BASE_RADIUS, TRAY_HALF } from '../api/stands';
import type { Pose, Thing } from '../api/types';
import { bearing, distance, minus, offset, plus, type Point } from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';
import { nearestPiece } from '../table/pieces';
import type { FreeTable } from './free-table.svelte';
import { isStand, landing } from './beside';
import { thingOf } from './drawing';
import { covers, extentOf, isRound, isSame, put, terrainOf, type TableDoc } from './things';

export const KNOB_RADIUS = 0.36;

/** Where the knob that turns the selected thing is. */
export function knobOf({ held, doc, moving }: FreeTable): Point | null {
  if (!held || moving || isRound(held.thing.list)) return null;
  const { list, index } = held.thing;
  const half =
    list === 'units' ? TRAY_HALF : list === 'figures' ? BASE_RADIUS : extentOf(doc, list, index)[1];
  return offset(held.pose, [0, -half - 1]);
}

/** What taps and drags mean on the free table. */
export class ArrangingHand implements Hand {
  readonly #freeTable: FreeTable;

  constructor(freeTable: FreeTable) {
    this.#freeTable = freeTable;
  }

  hover(): void {
    // Nothing follows the mouse here, so that a finger can do all that it can.
  }

  tap(at: Point, slop: number): void {
    const { held, moving } = this.#freeTable;
    if (held && moving)
      this.#freeTable.move(landing(this.#freeTable, held.thing, { ...held.pose, at }));
    else this.#freeTable.select(this.#thingAt(at, slop));
  }

  grab(from: Point, slop: number): Grip | null {
    const freeTable = this.#freeTable;
    const knob = knobOf(freeTable);
    if (knob && distance(knob, from) <= KNOB_RADIUS + slop / 2) {
      const step = freeTable.snaps ? 15 : 1;
      return this.#carry((_, { at }, to) => ({
        at,
        facing: step * Math.round(bearing(to, at) / step),
      }));
    }
    const thing = this.#thingAt(from, slop);
    // Terrain covers much of a table, so a drag across it pans unless it is selected.
    if (!thing || !(isStand(thing) || isSame(thing, freeTable.selected))) return null;
    freeTable.select(thing);
    return this.#carry((held, pose, to) =>
      landing(freeTable, held, { ...pose, at: plus(pose.at, minus(to, from)) }),
    );
  }

  #thingAt(at: Point, slop: number): Thing | null {
    const { pieces, doc } = this.#freeTable;
    const piece = nearestPiece(pieces, at, slop);
    return piece
      ? thingOf(piece.id)
      : (terrainOf(doc).find((it) => covers(doc, it, at, 0)) ?? null);
  }

  #carry(poseAt: (thing: Thing, start: Pose, pointer: Point) => Pose): Grip | null {
    const freeTable = this.#freeTable;
    if (!freeTable.held) return null;
    const { thing, pose } = freeTable.held;
    const follow = freeTable.followers(thing);
    let to = pose;
    const change = (doc: TableDoc): void => put(doc, thing, to, follow);
    return {
      move(pointer) {
        to = poseAt(thing, pose, pointer);
        freeTable.sheet.preview(change);
      },
      drop: () => freeTable.edit(change),
      cancel: () => freeTable.sheet.preview(null),
    };
  }
}
