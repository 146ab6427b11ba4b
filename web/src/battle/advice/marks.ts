import type { FigureId, Pose } from '../../api/types';
import { arrow, circle, outline, type Mark } from '../../table/marks';
import { changedPieces, poseAfter } from '../board/drafted';
import type { BattleContext } from '../context.svelte';
import { piecesAfter } from './shown';

/** Each plan's path, where it ends, its targets and the flags that it is about. */
export function plans(context: BattleContext): Mark[] {
  const { scene } = context;
  return context.plans.flatMap(({ plan, kind }) => {
    const dashed = kind === 'given';
    const [ring, way] = dashed
      ? (['given', 'way-given'] as const)
      : (['advised', 'way-advised'] as const);
    const ghost = changedPieces(scene, plan.changes);
    const pose = (figure: FigureId): Pose => poseAfter(context, ghost, figure);
    return [
      ...plan.flags.map((at) => circle(ring, at, 0.9)),
      ...plan.legs.map(({ from, to }) => arrow(way, from.at, to.at, { dashed, weight: 0.14 })),
      ...piecesAfter(scene, plan).map((it) =>
        outline(ring, it.id, it.pose, dashed ? 0.24 : 0.1, scene),
      ),
      ...plan.aims.flatMap(({ striker, target }) => [
        outline(ring, { base: target }, pose(target), dashed ? 0.12 : 0, scene),
        arrow(way, pose(striker).at, pose(target).at, { dashed, inset: 0.22 }),
      ]),
    ];
  });
}
