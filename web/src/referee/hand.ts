import type { Pose, Thing } from '../api/types';
import { bearing, distance, minus, offset, plus, type Point } from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';
import { nearestPiece } from '../table/pieces';
import type { Bench } from './bench.svelte';
import { isStand, landing } from './beside';
import { thingOf } from './drawing';
import { covers, extentOf, isRound, isSame, put, terrainOf, type TableDoc } from './things';

export const KNOB_RADIUS = 0.36;

/** Where the knob that turns the selected thing is. */
export function knobOf({ held, doc, moving }: Bench): Point | null {
  if (!held || moving || isRound(held.thing.list)) return null;
  const { list, index } = held.thing;
  if (list === 'units' || list === 'figures')
    return offset(held.pose, [0, list === 'units' ? -2 : -1.5]);
  return offset(held.pose, [0, -extentOf(doc, list, index)[1] - 1]);
}

/** What taps and drags mean on the free table. */
export class ArrangingHand implements Hand {
  readonly #bench: Bench;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  hover(): void {
    // Nothing follows the mouse here, so that a finger can do all that it can.
  }

  tap(at: Point, slop: number): void {
    const { held, moving } = this.#bench;
    if (held && moving) this.#bench.move(landing(this.#bench, held.thing, { ...held.pose, at }));
    else this.#bench.select(this.#thingAt(at, slop));
  }

  grab(from: Point, slop: number): Grip | null {
    const bench = this.#bench;
    const knob = knobOf(bench);
    if (knob && distance(knob, from) <= KNOB_RADIUS + slop / 2) {
      const step = bench.snaps ? 15 : 1;
      return this.#carry((_, { at }, to) => ({
        at,
        facing: step * Math.round(bearing(to, at) / step),
      }));
    }
    const thing = this.#thingAt(from, slop);
    // Terrain covers much of a table, so a drag across it pans unless it is selected.
    if (!thing || !(isStand(thing) || isSame(thing, bench.selected))) return null;
    bench.select(thing);
    return this.#carry((held, pose, to) =>
      landing(bench, held, { ...pose, at: plus(pose.at, minus(to, from)) }),
    );
  }

  #thingAt(at: Point, slop: number): Thing | null {
    const { pieces, doc } = this.#bench;
    const piece = nearestPiece(pieces, at, slop);
    return piece
      ? thingOf(piece.id)
      : (terrainOf(doc).find((it) => covers(doc, it, at, 0)) ?? null);
  }

  #carry(poseAt: (thing: Thing, start: Pose, pointer: Point) => Pose): Grip | null {
    const bench = this.#bench;
    if (!bench.held) return null;
    const { thing, pose } = bench.held;
    const follow = bench.followers(thing);
    let to = pose;
    const change = (doc: TableDoc): void => put(doc, thing, to, follow);
    return {
      move(pointer) {
        to = poseAt(thing, pose, pointer);
        bench.sheet.preview(change);
      },
      drop: () => bench.edit(change),
      cancel: () => bench.sheet.preview(null),
    };
  }
}
