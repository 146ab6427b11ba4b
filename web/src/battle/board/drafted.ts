import type { FigureId, Pose, Scene } from '../../api/types';
import { local, offset } from '../../table/geometry';
import { keyOf, standOf } from '../../table/pieces';
import type { BattleContext } from '../context.svelte';
import { withChanges } from '../story';

/** The pieces of a draft where it would put them, as a scene of their own. */
export function draftedScene({ controls, scene }: BattleContext): Scene | null {
  const { ghost, pointing, verdict } = controls.drafting;
  if (!ghost || !pointing) return verdict?.changes ? changedPieces(scene, verdict.changes) : null;
  // Worked out here rather than taken from the verdict, so that it keeps up with the pointer.
  const { stand } = pointing;
  const unit = 'tray' in stand ? scene.units[stand.tray] : undefined;
  const carried = scene.figures.filter((figure) =>
    'base' in stand
      ? figure.id === stand.base
      : keyOf(standOf(figure)) === keyOf(stand) || figure.id === unit?.attached,
  );
  const figures = carried.map((figure) => ({
    ...figure,
    status: 'steady' as const,
    place: unit ? figure.place : null,
    pose: {
      at: offset(ghost, local(unit?.tray ?? figure.pose, figure.pose.at)),
      facing: ghost.facing,
    },
  }));
  const units = scene.units.map((it) => ({
    ...it,
    deployed: true,
    tray: it === unit ? ghost : null,
  }));
  return { ...scene, figures, units };
}

/** Those who would move, and with any tray that they step on all who are on it. */
export function changedPieces(scene: Scene, changes: Scene): Scene {
  const after = withChanges(scene, changes);
  const trays = changes.figures.filter((it) => it.place).map((it) => it.unit);
  const figures = after.figures.filter(
    (it) => changes.figures.includes(it) || (it.place && trays.includes(it.unit)),
  );
  const units = after.units.map((it) => ({ ...it, tray: trays.includes(it.id) ? it.tray : null }));
  return { ...after, figures, units };
}

/** Where a figure would be once the draft was carried out. */
export function poseAfter(context: BattleContext, drafted: Scene | null, figure: FigureId): Pose {
  const found = drafted?.figures.find((it) => it.id === figure) ?? context.scene.figures[figure];
  return found?.pose ?? { at: [0, 0], facing: 0 };
}
