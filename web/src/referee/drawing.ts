// A file as the table draws it. It is drawn from the file, not from the engine's answer, so that
// it follows a finger at once and still shows when the engine refuses it.
import { PLACES } from '../api/stands';
import type { Area, AreaDoc, Field, Findings, Pose, RosterEntry } from '../api/types';
import type { Scene, Slab, StandId, Thing } from '../api/types';
import { offset } from '../table/geometry';
import { membersOf, poseOf, unitsOf, type Member, type Shape, type TableDoc } from './things';

/** A mistyped size is the engine's to refuse; the browser must only survive drawing it. */
const LARGEST = { table: 1000, slab: 200, radius: 40 };

const size = (inches: number, most: number): number => Math.max(0.1, Math.min(inches, most));

export function slabOf({ at, facing = 0, width = 0, depth = 0 }: Shape): Slab {
  return { at, facing, width: size(width, LARGEST.slab), depth: size(depth, LARGEST.slab) };
}

export function areaOf({ kind, radius, ...shape }: AreaDoc): Area {
  const round = radius !== undefined && {
    radius: size(radius, LARGEST.radius),
    width: null,
    depth: null,
  };
  return { kind, ...slabOf(shape), radius: null, ...round };
}

export function fieldOf(doc: TableDoc): Field {
  return {
    width: size(doc.table?.width ?? 36, LARGEST.table),
    depth: size(doc.table?.depth ?? 24, LARGEST.table),
    walls: (doc.walls ?? []).map(slabOf),
    roads: (doc.roads ?? []).map(slabOf),
    areas: (doc.areas ?? []).map(areaOf),
    objectives: doc.objectives ?? [],
  };
}

export function poseOfMember({ figure, unit: { tray } }: Member): Pose {
  const facing = tray?.facing ?? 0;
  if (figure.at) return { at: figure.at, facing: figure.facing ?? facing };
  const place = PLACES[figure.place ?? 'front-left'];
  return { at: offset({ at: tray?.at ?? [1, 1], facing }, place), facing };
}

export function sceneOf(doc: TableDoc, roster: RosterEntry[], findings: Findings | null): Scene {
  const judged = findings?.scene;
  const figures = membersOf(doc).map((member, id): Scene['figures'][number] => {
    const { profile: key, at, place = 'front-left', abandoned, wounded = 0 } = member.figure;
    const [profile, found] = [roster.findIndex((it) => it.key === key), judged?.figures[id]];
    const status = found?.status ?? (abandoned ? 'fugitive' : 'steady');
    const pose = poseOfMember(member);
    const turned = found && (abandoned || status === 'fugitive');
    return {
      id,
      profile,
      unit: member.unitIndex,
      status,
      wounds: Math.max(0, (roster[profile]?.profile.stats.wounds ?? 1) - wounded),
      place: at ? null : place,
      pose: turned ? { ...pose, facing: found.pose.facing } : pose,
      radius: (roster[profile]?.profile.stats.base ?? 1) / 2,
      on_wall: found?.on_wall ?? false,
    };
  });
  const units = unitsOf(doc).map(({ side, figures }, id): Scene['units'][number] => ({
    id,
    side,
    deployed: true,
    activated: false,
    tray: (figures.some((it) => !it.at) && poseOf(doc, { list: 'units', index: id })) || null,
    attached: judged?.units[id]?.attached ?? null,
    leash: judged?.units[id]?.leash ?? null,
  }));
  const holders = judged?.standing.holders ?? [];
  return {
    figures,
    units,
    standing: { phase: { phase: 'play' }, round: 1, turn: null, score: [0, 0], holders },
  };
}

export function thingOf(stand: StandId): Thing {
  return 'tray' in stand
    ? { list: 'units', index: stand.tray }
    : { list: 'figures', index: stand.base };
}
