// Setting one stand by another's side. It is only an aid to the hand: the engine judges the result.
import { TRAY_HALF } from '../api/stands';
import type { Face, Pose, Thing } from '../api/types';
import { distance, local, offset, type Point } from '../table/geometry';
import { awayFrom, halfOf, type Piece } from '../table/pieces';
import type { FreeTable } from './free-table.svelte';
import { poseOf } from './things';

export const FACES: Face[] = ['front', 'right', 'rear', 'left'];

/** How near to touching an enemy a stand must come to be drawn square to it. */
const SNAP_INCHES = 0.7;

function sideOf({ scene, members }: FreeTable, { list, index }: Thing): string | undefined {
  return list === 'units' ? scene.units[index]?.side : members[index]?.unit.side;
}

export function isStand({ list }: Thing): boolean {
  return list === 'units' || list === 'figures';
}

/** Opposite the middle of a side, so far from it: facing an enemy, or as a friend faces. */
export function poseBeside(
  freeTable: FreeTable,
  thing: Thing,
  other: Piece,
  face: Face,
  gap: number,
): Pose {
  const outwards = other.pose.facing + 90 * FACES.indexOf(face);
  const hostile = other.side !== sideOf(freeTable, thing);
  // A leader posted in front of his tray meets the enemy first.
  const [pose, follow] = [poseOf(freeTable.doc, thing), hostile ? freeTable.followers(thing) : []];
  const ahead = freeTable.members.map(({ figure: { id, at } }, base) =>
    pose && at && follow.includes(id) ? local(pose, at)[1] + halfOf({ base }, freeTable.scene) : 0,
  );
  const half = thing.list === 'units' ? TRAY_HALF : halfOf({ base: thing.index }, freeTable.scene);
  const own = Math.max(half, ...ahead);
  return {
    at: offset({ ...other.pose, facing: outwards }, [0, other.half + gap + own]),
    facing: hostile ? outwards + 180 : other.pose.facing,
  };
}

/** Where a thing held over a point lands: square to an enemy close by, or on a quarter inch. */
export function landing(freeTable: FreeTable, thing: Thing, { at, facing }: Pose): Pose {
  if (!freeTable.snaps) return { at, facing };
  const enemies = isStand(thing)
    ? freeTable.pieces.filter((it) => it.side !== sideOf(freeTable, thing))
    : [];
  const near = enemies.filter((enemy) => awayFrom(enemy, at) <= TRAY_HALF + SNAP_INCHES);
  const squares = near.flatMap((enemy) =>
    FACES.map((face) => poseBeside(freeTable, thing, enemy, face, 0)).filter(
      (it) => awayFrom(enemy, at) <= 0.3 || distance(it.at, at) <= SNAP_INCHES,
    ),
  );
  const [square] = squares.sort((a, b) => distance(a.at, at) - distance(b.at, at));
  return square ?? { at: at.map((it) => Math.round(it * 4) / 4) as Point, facing };
}
