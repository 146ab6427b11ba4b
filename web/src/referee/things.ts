// Finding things in a position's or a scenario's file, and moving them about in it.
import type { Pose, Thing } from '../api/types';
import type { FigureDoc, PositionDoc, PositionUnitDoc, ScenarioDoc } from '../shelf/docs';
import { distance, local, offset, shortTurn, type Point } from '../table/geometry';

export type TableDoc = PositionDoc | ScenarioDoc;
export type TerrainList = Exclude<Thing['list'], 'units' | 'figures'>;

/** From the topmost down. */
export const TERRAIN: TerrainList[] = ['objectives', 'walls', 'woods', 'roads'];

export interface Member {
  figure: FigureDoc;
  unit: PositionUnitDoc;
  unitIndex: number;
}

/** A scenario's `units` is a limit, not a list. */
export function unitsOf(doc: TableDoc): PositionUnitDoc[] {
  return Array.isArray(doc.units) ? doc.units : [];
}

/** Every figure, in the order by which the engine numbers them. */
export function membersOf(doc: TableDoc): Member[] {
  return unitsOf(doc).flatMap((unit, unitIndex) =>
    unit.figures.map((figure) => ({ figure, unit, unitIndex })),
  );
}

export function isSame(a: Thing | null, b: Thing | null): boolean {
  return a?.list === b?.list && a?.index === b?.index;
}

export function terrainOf(doc: TableDoc): Thing[] {
  return TERRAIN.flatMap((list) => (doc[list] ?? []).map((_, index) => ({ list, index })));
}

/** What moves when a thing is moved: a figure on a tray takes it along. */
export function standFor(doc: TableDoc, thing: Thing): Thing {
  const member = thing.list === 'figures' ? membersOf(doc)[thing.index] : undefined;
  return member && !member.figure.at ? { list: 'units', index: member.unitIndex } : thing;
}

export function poseOf(doc: TableDoc, { list, index }: Thing): Pose | undefined {
  const posed = (it?: { at?: Point; facing?: number }, usual = 0): Pose | undefined =>
    it?.at && { at: it.at, facing: it.facing ?? usual };
  // A faulty file may give places and no tray. It is drawn in the corner, to be moved from there.
  if (list === 'units')
    return unitsOf(doc)[index] && posed(unitsOf(doc)[index]?.tray ?? { at: [1, 1] });
  if (list === 'objectives') return posed({ at: doc.objectives?.[index] });
  if (list !== 'figures') return posed(doc[list]?.[index]);
  const member = membersOf(doc)[index];
  return posed(member?.figure, member?.unit.tray?.facing);
}

/** Fine enough that things set to touch still do, and short enough to read in a file. */
export function tidy({ at: [x, y], facing }: Pose): Pose {
  const round = (inches: number): number => Math.round(inches * 1e4) / 1e4 + 0;
  return { at: [round(x), round(y)], facing: ((Math.round(facing) % 360) + 360) % 360 };
}

/** Puts a thing at a pose. A tray takes along those of its unit who `follow` it. */
export function put(doc: TableDoc, thing: Thing, to: Pose, follow: string[] = []): void {
  const [{ list, index }, from, pose] = [thing, poseOf(doc, thing), tidy(to)];
  const unit = unitsOf(doc)[index];
  if (list === 'objectives') doc.objectives?.splice(index, 1, pose.at);
  else if (list === 'woods') Object.assign(doc.woods?.[index] ?? {}, { at: pose.at });
  else if (list === 'figures') Object.assign(membersOf(doc)[index]?.figure ?? {}, pose);
  else if (list !== 'units') Object.assign(doc[list]?.[index] ?? {}, pose);
  else if (unit && from) {
    unit.tray = pose;
    for (const figure of unit.figures) {
      // One with no facing of his own has the tray's, and must not turn with it from afar.
      const facing = figure.facing ?? from.facing;
      if (!figure.at) delete figure.facing;
      else if (!follow.includes(figure.id)) figure.facing = facing;
      else {
        const turned = facing + shortTurn(from.facing, pose.facing);
        Object.assign(figure, tidy({ at: offset(pose, local(from, figure.at)), facing: turned }));
      }
    }
  }
}

/** A unit goes with its last figure. */
export function remove(doc: TableDoc, { list, index }: Thing): void {
  const member = membersOf(doc)[index];
  if (list === 'units') unitsOf(doc).splice(index, 1);
  else if (list !== 'figures') doc[list]?.splice(index, 1);
  else if (member?.unit.figures.length === 1) unitsOf(doc).splice(member.unitIndex, 1);
  else member?.unit.figures.splice(member.unit.figures.indexOf(member.figure), 1);
}

/** From the centre of a piece of terrain to its right side and to its front, as it is drawn. */
export function extentOf(doc: TableDoc, list: TerrainList, index: number): Point {
  if (list === 'objectives') return [0.7, 0.7];
  const it = doc[list]?.[index] ?? { radius: 0 };
  const [across, along] = 'radius' in it ? [it.radius, it.radius] : [it.width / 2, it.depth / 2];
  return [Math.abs(across), Math.abs(along)];
}

export function isRound(list: Thing['list']): boolean {
  return list === 'woods' || list === 'objectives';
}

/** Whether a point is on a piece of terrain, or within so many inches of it. */
export function covers(doc: TableDoc, thing: Thing, point: Point, within: number): boolean {
  const pose = poseOf(doc, thing);
  if (!pose || thing.list === 'units' || thing.list === 'figures') return false;
  const [across, along] = extentOf(doc, thing.list, thing.index);
  if (isRound(thing.list)) return distance(pose.at, point) <= across + within;
  const [right, ahead] = local(pose, point);
  return Math.abs(right) <= across + within && Math.abs(ahead) <= along + within;
}
