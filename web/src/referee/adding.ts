// Putting new things into a file.
import { BASE_RADIUS, PLACES } from '../api/stands';
import type { AreaDoc, FormedUnit, Place, Pose, RosterEntry, Side } from '../api/types';
import type { TerrainEntry, Thing } from '../api/types';
import type { FigureDoc, PositionDoc, PositionUnitDoc } from '../shelf/docs';
import { distance, offset, type Point } from '../table/geometry';
import { postOffset } from '../table/pieces';
import { fieldOf, poseOfMember } from './drawing';
import { covers } from './shapes';
import { membersOf, terrainOf, tidy, type TableDoc } from './things';

const IN_ORDER = Object.keys(PLACES) as Place[];

/** The nearest point to another with so many inches free of figures, walls and the table's edge. */
export function roomNear(doc: TableDoc, near: Point, room: number): Point {
  const { width, depth } = fieldOf(doc);
  const taken = membersOf(doc).map((it) => poseOfMember(it).at);
  const walls = terrainOf(doc).filter((it) => it.list === 'walls');
  const steps = Array.from({ length: 21 }, (_, index) => index - 10);
  const isFree = (at: Point): boolean =>
    Math.min(at[0], at[1], width - at[0], depth - at[1]) >= room &&
    taken.every((it) => distance(it, at) >= room + 0.75) &&
    !walls.some((wall) => covers(doc, wall, at, room));
  const spots = steps.flatMap((x) =>
    steps.map((y): Point => [Math.round(near[0]) + x, Math.round(near[1]) + y]),
  );
  return spots.sort((a, b) => distance(a, near) - distance(b, near)).find(isFree) ?? near;
}

function freshId(make: (number: number) => string, taken: { id: string }[]): string {
  let number = 1;
  while (taken.some(({ id }) => id === make(number))) number++;
  return make(number);
}

function enlist(doc: PositionDoc, unit: PositionUnitDoc, figure: Omit<FigureDoc, 'id'>): void {
  const figures = doc.units.flatMap((it) => it.figures);
  unit.figures.push({ id: freshId((it) => `${unit.id}-${it}`, figures), ...figure });
}

function freePlaces(unit: PositionUnitDoc): Place[] {
  return IN_ORDER.filter((place) => unit.figures.every((it) => it.place !== place));
}

/** A unit that is ready to be put down. */
export type Formation = Pick<FormedUnit, 'name' | 'figures'> & Partial<Pick<FormedUnit, 'post'>>;

const radiusOf = ({ profile }: RosterEntry): number => profile.stats.base / 2;
const isLarge = (entry: RosterEntry): boolean => radiusOf(entry) > BASE_RADIUS;

/** Figures picked one by one: a lone one needs no tray, and a fifth or a large one stands beside it. */
export function formUp(picks: RosterEntry[]): FormedUnit['figures'] {
  const fifth =
    picks.length > IN_ORDER.length ? picks.findLastIndex((it) => it.profile.leader) : -1;
  const outsider = picks.some(isLarge) ? picks.findLastIndex(isLarge) : fifth;
  const boxed = picks.filter((_, index) => index !== outsider);
  const places = picks.length > 1 ? IN_ORDER.slice(0, boxed.length) : [];
  return [...boxed, picks[outsider]]
    .filter((it) => !!it)
    .map((it, index) => ({
      ...it,
      place: places[index] ?? null,
      offset: index > 0 ? postOffset('right', radiusOf(it)) : [0, 0],
    }));
}

export function addUnit(doc: PositionDoc, formed: Formation, side: Side, near: Point): Thing {
  const pose: Pose = { at: roomNear(doc, near, 2.5), facing: side === 'red' ? 0 : 180 };
  const hasTray = formed.figures.some((it) => it.place);
  const unit: PositionUnitDoc = {
    id: freshId((it) => `${side.charAt(0)}${it}`, doc.units),
    name: formed.name,
    side,
    ...(hasTray && { tray: pose }),
    figures: [],
  };
  doc.units.push(unit);
  for (const { key: profile, place, offset: from } of formed.figures) {
    const where = place ? { place } : tidy({ ...pose, at: offset(pose, from) });
    enlist(doc, unit, { profile, ...where });
  }
  return hasTray
    ? { list: 'units', index: doc.units.length - 1 }
    : { list: 'figures', index: membersOf(doc).length - 1 };
}

/** On the tray while it has room, and otherwise near his comrades. */
export function addMember(doc: PositionDoc, unitIndex: number, entry: RosterEntry): void {
  const first = membersOf(doc).find((it) => it.unitIndex === unitIndex);
  if (!first) return;
  const [{ unit }, { at, facing }] = [first, poseOfMember(first)];
  const place = !isLarge(entry) && unit.figures.some((it) => it.place) && freePlaces(unit)[0];
  enlist(doc, unit, {
    profile: entry.key,
    ...(place ? { place } : { at: roomNear(doc, at, radiusOf(entry)), facing }),
  });
}

/** Gives a file the profiles, abilities, terrain and tags that an army's unit needs in it. */
export function adopt(doc: TableDoc, { brings }: FormedUnit): void {
  for (const table of ['profiles', 'abilities', 'terrain', 'tags'] as const) {
    const gained = brings[table] ?? {};
    if (Object.keys(gained).length > 0) Object.assign((doc[table] ??= {}), gained);
  }
}

export type TerrainPick = 'objectives' | 'walls' | 'roads' | TerrainEntry;

export function usualArea({ key: kind, look }: TerrainEntry, at: Point): AreaDoc {
  if (look === 'water') return { kind, at, width: 12, depth: 2 };
  return look === 'gate' ? { kind, at, width: 4, depth: 1 } : { kind, at, radius: 2 };
}

export function addTerrain(doc: TableDoc, pick: TerrainPick, near: Point): Thing {
  const at = roomNear(doc, near, pick === 'walls' ? 3 : 0);
  if (typeof pick !== 'string')
    return { list: 'areas', index: (doc.areas ??= []).push(usualArea(pick, at)) - 1 };
  const size = pick === 'walls' ? { width: 6, depth: 3 } : { width: 12, depth: 2 };
  const count =
    pick === 'objectives'
      ? (doc.objectives ??= []).push(at)
      : (doc[pick] ??= []).push({ at, ...size });
  return { list: pick, index: count - 1 };
}
