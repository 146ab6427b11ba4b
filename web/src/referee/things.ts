// Finding things in a position's or a scenario's file, and moving them about in it.
import { SIDES } from '../api/sides';
import type { AreaDoc, Pose, Thing } from '../api/types';
import type { FieldDoc, FigureDoc, PositionDoc, PositionUnitDoc, ScenarioDoc } from '../shelf/docs';
import { local, offset, shortTurn, type Point } from '../table/geometry';

export type TableDoc = PositionDoc | ScenarioDoc;
/** A circle or a rectangle, as a file has it. */
export type Shape = Omit<AreaDoc, 'kind'>;

const TERRAIN = ['objectives', 'walls', 'areas', 'roads'] as const;
const MISSION = ['goals', 'troops', 'zones'] as const;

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
  return a?.list === b?.list && a?.index === b?.index && a?.side === b?.side;
}

export function terrainOf(doc: TableDoc): Thing[] {
  return TERRAIN.flatMap((list) => (doc[list] ?? []).map((_, index) => ({ list, index })));
}

export function missionOf(doc: TableDoc): Thing[] {
  return SIDES.flatMap((side) =>
    MISSION.flatMap((list) =>
      ((doc as ScenarioDoc)[side]?.[list] ?? []).map((_, index) => ({ list, side, index })),
    ),
  );
}

/** All but the units and their figures. */
export function groundOf(doc: TableDoc): Thing[] {
  return [...terrainOf(doc), ...missionOf(doc)];
}

/** The outline of terrain or of a zone, in the file itself. A goal or a troop may have none. */
export function shapeOf(doc: TableDoc, { list, side, index }: Thing): Shape | undefined {
  if (list === 'walls' || list === 'areas' || list === 'roads') return doc[list]?.[index];
  const force = side && (doc as ScenarioDoc)[side];
  if (list === 'zones') return force?.zones?.[index];
  return list === 'troops' || list === 'goals' ? force?.[list]?.[index]?.zone : undefined;
}

/** What moves when a thing is moved: a figure on a tray takes it along. */
export function standFor(doc: TableDoc, thing: Thing): Thing {
  const member = thing.list === 'figures' ? membersOf(doc)[thing.index] : undefined;
  return member && !member.figure.at ? { list: 'units', index: member.unitIndex } : thing;
}

export function poseOf(doc: TableDoc, thing: Thing): Pose | undefined {
  const { list, index } = thing;
  const posed = (it?: { at?: Point; facing?: number }, usual = 0): Pose | undefined =>
    it?.at && { at: it.at, facing: it.facing ?? usual };
  // A faulty file may give places and no tray. It is drawn in the corner, to be moved from there.
  if (list === 'units')
    return unitsOf(doc)[index] && posed(unitsOf(doc)[index]?.tray ?? { at: [1, 1] });
  if (list === 'objectives') return posed({ at: doc.objectives?.[index] });
  if (list !== 'figures') return posed(shapeOf(doc, thing));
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
  const [unit, shape] = [unitsOf(doc)[index], shapeOf(doc, thing)];
  if (list === 'objectives') doc.objectives?.splice(index, 1, pose.at);
  else if (shape) Object.assign(shape, { ...pose, facing: pose.facing || undefined });
  else if (list === 'figures') Object.assign(membersOf(doc)[index]?.figure ?? {}, pose);
  else if (list === 'units' && unit && from) {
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
export function remove(doc: TableDoc, { list, side = 'red', index }: Thing): void {
  const member = membersOf(doc)[index];
  if (list === 'units') unitsOf(doc).splice(index, 1);
  else if (list === 'zones' || list === 'troops' || list === 'goals')
    (doc as ScenarioDoc)[side]?.[list]?.splice(index, 1);
  else if (list !== 'figures') doc[list]?.splice(index, 1);
  else if (member?.unit.figures.length === 1) unitsOf(doc).splice(member.unitIndex, 1);
  else member?.unit.figures.splice(member.unit.figures.indexOf(member.figure), 1);
}

/** The first release kept `woods`, which a file may still have. Here they are areas, as they are to the engine. */
export function withAreas<T extends FieldDoc>({ woods, ...doc }: T): T {
  const areas = woods && [...woods.map((it) => ({ kind: 'wood', ...it })), ...(doc.areas ?? [])];
  return { ...doc, ...(areas && { areas }) } as T;
}
