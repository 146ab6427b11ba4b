// Putting new things into a file.
import { BASE_RADIUS, PLACES, POSTS } from '../api/stands';
import type { FormedUnit, Place, Pose, RosterEntry, Side, Thing } from '../api/types';
import { freshKey } from '../shelf/keys';
import type { ArmyDoc, FigureDoc, PositionDoc, PositionUnitDoc } from '../shelf/docs';
import { distance, offset, type Point } from '../table/geometry';
import { fieldOf, poseOfMember } from './drawing';
import { covers, membersOf, terrainOf, tidy, type TableDoc, type TerrainList } from './things';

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

/** Figures picked one by one, as a unit: a lone one needs no tray, and a fifth stands beside it. */
export function formUp(picks: RosterEntry[]): FormedUnit['figures'] {
  const outsider =
    picks.length > IN_ORDER.length ? picks.findLastIndex((it) => it.profile.leader) : -1;
  const ranked = [...picks.filter((_, index) => index !== outsider), picks[outsider]];
  const places = picks.length > 1 ? IN_ORDER : [];
  return ranked
    .filter((it) => !!it)
    .map((it, index) => ({
      ...it,
      place: places[index] ?? null,
      offset: index > 0 ? POSTS.right : [0, 0],
    }));
}

export function addUnit(doc: PositionDoc, formed: FormedUnit, side: Side, near: Point): Thing {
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
export function addMember(doc: PositionDoc, unitIndex: number, profile: string): void {
  const first = membersOf(doc).find((it) => it.unitIndex === unitIndex);
  if (!first) return;
  const [{ unit }, { at, facing }] = [first, poseOfMember(first)];
  const place = unit.figures.some((it) => it.place) && freePlaces(unit)[0];
  enlist(doc, unit, {
    profile,
    ...(place ? { place } : { at: roomNear(doc, at, BASE_RADIUS), facing }),
  });
}

/** Copies an army's own profiles into a position, under new keys where theirs mean another. */
export function adopt(
  doc: PositionDoc,
  roster: RosterEntry[],
  army: ArmyDoc,
  unit: FormedUnit,
): FormedUnit {
  const adopted = new Map<string, string>();
  for (const { key, profile } of unit.figures) {
    if (adopted.has(key)) continue;
    const meant = roster.filter((it, index) => roster.findIndex((x) => x.key === it.key) === index);
    const alike = meant.find((it) => JSON.stringify(it.profile) === JSON.stringify(profile));
    const taken = [...roster.map((it) => it.key), ...adopted.values()];
    const fresh = alike?.key ?? freshKey(key, taken);
    adopted.set(key, fresh);
    if (alike) continue;
    const own =
      army.profiles?.[key] ?? (JSON.parse(JSON.stringify(profile.stats, noNulls)) as object);
    doc.profiles = { ...doc.profiles, [fresh]: { ...own, name: profile.name, look: profile.look } };
  }
  const figures = unit.figures.map((it) => ({ ...it, key: adopted.get(it.key) ?? it.key }));
  return { ...unit, figures };
}

function noNulls(_: string, value: unknown): unknown {
  return value ?? undefined;
}

export function addTerrain(doc: TableDoc, list: TerrainList, near: Point): Thing {
  const at = roomNear(doc, near, list === 'walls' ? 3 : 0);
  const count =
    list === 'objectives'
      ? (doc.objectives ??= []).push(at)
      : list === 'woods'
        ? (doc.woods ??= []).push({ at, radius: 2 })
        : (doc[list] ??= []).push({
            at,
            width: list === 'walls' ? 6 : 12,
            depth: list === 'walls' ? 3 : 2,
          });
  return { list, index: count - 1 };
}
