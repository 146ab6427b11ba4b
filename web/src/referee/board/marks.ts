import type { Thing } from '../../api/types';
import type { Point } from '../../table/geometry';
import {
  arcs,
  arrow,
  circle,
  claims,
  knob,
  line,
  outline,
  plot,
  zone,
  type Mark,
} from '../../table/marks';
import { keyOf } from '../../table/pieces';
import { isStand } from '../beside';
import type { FreeTable } from '../free-table.svelte';
import { handleRadius, handlesOf, knobOf } from '../handles';
import { zonesOf } from '../mission/zones';
import { extentOf, isRound } from '../shapes';
import { poseOf } from '../things';

export function marksOf(freeTable: FreeTable): Mark[] {
  return [limits, findings, selection].flatMap((it) => it(freeTable));
}

/** Zones, flags' ranges and leashes. */
function limits(freeTable: FreeTable): Mark[] {
  const { field, rules, scene, pieces } = freeTable;
  if (!rules) return [];
  const anchors = scene.units.flatMap(({ leash }) =>
    pieces.filter((it) => leash && it.key === keyOf(leash.stand)),
  );
  return [
    ...zonesOf(freeTable).flatMap((it) => zone(it.slab, it.side, it.kind !== 'deployment')),
    ...claims(field.objectives, scene.standing.holders, rules.victory.objective_range),
    ...anchors.map((it) => outline('leash', it.id, it.pose, rules.chapter.cohesion, scene)),
  ];
}

/** Arcs, strays, runs and blows. */
function findings({ scene, findings, held, pieces, unit }: FreeTable): Mark[] {
  const at = (figure: number): Point => scene.figures[figure]?.pose.at ?? [0, 0];
  const attacks = (findings?.attacks ?? [])
    .map((it) => it.attack)
    .filter((it) => unit === undefined || it.unit === unit);
  const aims = attacks.flatMap((it) => it.blows.map((blow) => blow.aim));
  // The arcs that matter are those of whom the selected unit attacks, or else its own.
  const attacked = pieces.find(
    (it) => unit !== undefined && it.figures.some(({ id }) => id === aims[0]?.target),
  );
  const arcsAt = attacked?.pose ?? (held && isStand(held.thing) ? held.pose : null);
  return [
    ...(arcsAt ? arcs(arcsAt, 3.4) : []),
    ...(findings?.gaps ?? []).map(({ from, to }) => line('gap', from, to)),
    ...(findings?.flights ?? []).flatMap(({ figure, to, end }) => [
      arrow(end.outcome === 'joins' ? 'run-joins' : 'run', at(figure), to.pose.at, { inset: 0.55 }),
      outline('landing', { base: figure }, to.pose, 0, scene),
    ]),
    ...aims.map((it) =>
      arrow('blow', at(it.striker), at(it.target), { inset: 0.22, weight: 0.08 }),
    ),
  ];
}

/** Faults, and the selected thing with its handles. */
function selection(freeTable: FreeTable): Mark[] {
  const { doc, scene, selected, faults } = freeTable;
  const round = (kind: 'picked' | 'danger', thing: Thing | null | undefined): Mark[] => {
    if (!thing) return [];
    const { list, index } = thing;
    const pose = list === 'figures' ? scene.figures[index]?.pose : poseOf(doc, thing);
    if (!pose) return [];
    if (list === 'units' || list === 'figures')
      return [
        outline(kind, list === 'units' ? { tray: index } : { base: index }, pose, 0.12, scene),
      ];
    const [x, y] = extentOf(doc, thing);
    return [plot(kind, { ...pose, extent: { x, y, round: isRound(doc, thing) } })];
  };
  const [turner, radius] = [knobOf(freeTable), handleRadius(freeTable)];
  return [
    ...round('picked', selected),
    ...faults.flatMap((it) => round('danger', it.thing)),
    ...handlesOf(freeTable).map((it) => circle('handle', it.handle, 0.75 * radius)),
    ...(turner ? knob(turner, radius) : []),
  ];
}
