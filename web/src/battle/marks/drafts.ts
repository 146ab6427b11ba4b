// What is marked on the table about the order that is being thought of.
import type { Aim, FigureId, Pose } from '../../api/types';
import { arcs, arrow, knob, line, outline, type Mark } from '../../table/marks';
import { rounded } from '../../table/rounding';
import { aimsOf } from '../aims';
import { draftedScene, poseAfter } from '../board/drafted';
import { ARC_RADIUS, pieceInFocus } from '../board/focus';
import type { BattleContext } from '../context.svelte';
import { KNOB_RADIUS } from '../ordering-hand.svelte';
import { withChanges } from '../story';

export function reach({ controls, hinting }: BattleContext): Mark[] {
  const [{ mover }, { draft, verdict }] = [controls, controls.drafting];
  // In a melee there is enough to look at.
  const isShown = draft ? draft.kind === 'placing' && !verdict?.charge : !mover?.engaged;
  if (!mover || !isShown || hinting.plan) return [];
  return [{ kind: 'reach', outlines: [rounded(mover.pose.at, mover.area)], on: [mover.pose.at] }];
}

export function arcsInFocus(context: BattleContext): Mark[] {
  const focus = pieceInFocus(context);
  return focus ? arcs(focus.pose, ARC_RADIUS) : [];
}

export function leashes({ controls, scene, playback, brief }: BattleContext): Mark[] {
  const changes = controls.drafting.verdict?.changes;
  const { units } = changes ? withChanges(scene, changes) : scene;
  return units.flatMap(({ leash }) =>
    leash && playback.current
      ? [outline('leash', leash.stand, leash.pose, brief.rules.chapter.cohesion, scene)]
      : [],
  );
}

/** The draft's path, the knob that turns it, and those whom it would leave behind. */
export function draft(context: BattleContext): Mark[] {
  const { controls, scene, hand, now } = context;
  const [{ mover }, { ghost, pointing, verdict }] = [controls, controls.drafting];
  const marks: Mark[] = [];
  // A skirmisher who is picked to leave his tray has no stand of his own to mark.
  if (mover && 'base' in mover.stand && scene.figures[mover.stand.base]?.place)
    marks.push(outline('picked', mover.stand, mover.pose, 0.05, scene));
  if (ghost && mover)
    marks.push(arrow('path', mover.pose.at, ghost.at, { dashed: true, inset: 0.3 }));
  if (ghost && pointing)
    marks.push(outline(verdict?.order ? 'landing' : 'danger', pointing.stand, ghost, 0.12, scene));
  if (ghost && hand.knob)
    marks.push(line('tether', ghost.at, hand.knob), ...knob(hand.knob, KNOB_RADIUS));
  const strays = verdict?.strays ?? (now.activation ? controls.options?.strays : null) ?? [];
  const after = (figure: FigureId): Pose => poseAfter(context, draftedScene(context), figure);
  return [...marks, ...strays.map((it) => outline('danger', { base: it }, after(it), 0.2, scene))];
}

/** One arrow for each enemy says enough. */
function isFirstOfStriker(aim: Aim, index: number, all: Aim[]): boolean {
  return all.findIndex(({ striker }) => striker === aim.striker) === index;
}

/** Who strikes whom: as planned, as the enemy could answer, and as it is rolled. */
export function blows(context: BattleContext): Mark[] {
  const { controls, playback, scene, attack, now } = context;
  // The mouse may be passing over the table while an attack from where the unit stands is shown.
  const drafted = attack && attack === controls.attack ? null : draftedScene(context);
  const pose = (figure: FigureId): Pose => poseAfter(context, drafted, figure);
  const planned = playback.current ? aimsOf(attack ?? (controls.myTurn ? null : now.aimed)) : [];
  const aims: Aim[] = playback.beat?.rolls.length ? playback.beat.rolls : planned;
  const replies = (drafted && controls.drafting.verdict?.replies.filter(isFirstOfStriker)) || [];
  const others = drafted || controls.deed ? [] : (controls.options?.aims ?? []);
  const rings = (kind: 'possible' | 'target', some: Aim[]): Mark[] =>
    [...new Set(some.map((it) => it.target))].map((it) =>
      outline(kind, { base: it }, pose(it), 0, scene),
    );
  return [
    ...replies.map(({ striker, target }) =>
      arrow('reply', pose(striker).at, pose(target).at, {
        inset: 0.25,
        weight: 0.07,
        dashed: true,
      }),
    ),
    ...rings('possible', others),
    ...rings('target', aims),
    ...aims.map(({ striker, target }) =>
      arrow('blow', pose(striker).at, pose(target).at, { inset: 0.22 }),
    ),
  ];
}

/** At a real table, the piece being corrected and where it would be dropped. */
export function correction({ corrector, scene }: BattleContext): Mark[] {
  const { figure, held, carried } = corrector ?? {};
  if (!figure || !held) return [];
  const marks = [
    outline('picked', held.stand, held.pose, 0.14, scene),
    outline('target', { base: figure.id }, figure.pose, 0, scene),
  ];
  if (!carried) return marks;
  const way = arrow('path', held.pose.at, carried.at, { dashed: true });
  return [...marks, way, outline('ready', held.stand, carried, 0, scene)];
}
