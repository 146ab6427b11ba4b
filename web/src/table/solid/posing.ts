// Where each piece is, and how each figure holds himself, at a moment of a beat.
import { cubicInOut } from 'svelte/easing';
import { BASE_RADIUS, PLACES, TRAY_HALF } from '../../api/stands';
import type { FigureView, Pose, Scene, UnitId, UnitView } from '../../api/types';
import type { Act } from '../display';
import { bearing, distance, offset, shortTurn, type Point } from '../geometry';
import type { Ground } from '../ground';
import type { Kit } from './kit';
import { happeningTo } from '../happenings';
import { GLIDE_MS } from '../motion';
import type { Limb } from './parts';

/** A scene, at so many milliseconds into the beat that led to it. */
export interface Moment {
  ground: Ground;
  kit: Kit;
  scene: Scene;
  /** The units to draw. */
  units: UnitView[];
  act: Act | null;
  ms: number;
}

/** The units that have a part in a beat. The rest stand still. */
export function actorsOf({ beat }: Act, { figures }: Scene): Set<UnitId | undefined> {
  const named = [...beat.rolls.flatMap((it) => [it.striker, it.target]), beat.deed?.figure ?? -1];
  return new Set([
    ...beat.changes.units.map((it) => it.id),
    ...beat.changes.figures.map((it) => it.unit),
    ...named.map((it) => figures[it]?.unit),
    beat.upshot?.[0],
  ]);
}

export interface Spot extends Pose {
  height: number;
}

export interface Posture extends Spot {
  /** Degrees backwards. */
  lean: number;
  /** How far he is off his stand: ahead, and up. */
  lunge: number;
  hop: number;
  /** Degrees forwards and up. */
  limbs: Partial<Record<Limb, number>> | null;
  fleeing: boolean;
}

/** When a leash snaps, and when the first blow lands, once the dice lie still. */
export const [SNAP_MS, BLOW_MS, BETWEEN_BLOWS_MS] = [300, 700, 90];

/** From 0 to 1 over a span of time. */
export const during = (ms: number, from: number, length: number): number =>
  Math.max(0, Math.min((ms - from) / length, 1));
export const arch = (part: number): number => 4 * part * (1 - part);

export function between(from: Point, to: Point, part: number): Point {
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}

/** Each frame of a beat asks about the same few poses. */
const rests = new WeakMap<Pose, { ground: Ground; spot: Spot }>();

/** A stand rests on the highest terrace under it. */
function resting(ground: Ground, pose: Pose, half: number): Spot {
  const known = rests.get(pose);
  if (known?.ground === ground) return known.spot;
  const corners = [45, 135, 225, 315].map((turn) =>
    offset({ ...pose, facing: pose.facing + turn }, [0, half]),
  );
  const spot = {
    ...pose,
    height: Math.max(ground.heightAt(pose.at), ...corners.map((it) => ground.riseAt(it))),
  };
  rests.set(pose, { ground, spot });
  return spot;
}

function onTheWay(from: Spot, to: Spot, part: number, leap: number): Spot {
  const eased = cubicInOut(part);
  // A climber goes up before he goes over, and comes down only after.
  const risen = to.height > from.height ? Math.min(1, 2 * part) : Math.max(0, 2 * part - 1);
  return {
    at: between(from.at, to.at, eased),
    facing: from.facing + shortTurn(from.facing, to.facing) * Math.min(1, 1.5 * eased),
    height: from.height + (to.height - from.height) * risen + leap * arch(part),
  };
}

/** A piece that has just come is let down from above. */
const lowered = (to: Spot, { act, ms }: Moment): Spot => ({
  ...to,
  height: to.height + 1.5 * (1 - during(ms, 0, Math.min(act?.length ?? 0, 300) * 0.8) ** 2),
});

export function trayAt(moment: Moment, { id, tray }: UnitView): Spot | null {
  const { ground, act, ms } = moment;
  if (!tray) return null;
  const [to, was] = [resting(ground, tray, TRAY_HALF), act?.before.units[id]];
  if (!was || was === moment.scene.units[id]) return to;
  if (!was.deployed || !was.tray) return was.deployed ? to : lowered(to, moment);
  return onTheWay(resting(ground, was.tray, TRAY_HALF), to, during(ms, 0, GLIDE_MS), 0);
}

function standing(ground: Ground, scene: Scene, figure: FigureView): Spot {
  const tray = figure.place && scene.units[figure.unit]?.tray;
  const { height } = tray
    ? resting(ground, tray, TRAY_HALF)
    : resting(ground, figure.pose, figure.radius ?? BASE_RADIUS);
  return { at: figure.pose.at, facing: figure.pose.facing, height };
}

export function postureOf(moment: Moment, figure: FigureView): Posture {
  const { ground, scene, act, ms } = moment;
  const fleeing = figure.status === 'fugitive' || figure.status === 'fled';
  const { at, facing, height } = standing(ground, scene, figure);
  const posture: Posture = { at, facing, height, lean: 0, lunge: 0, hop: 0, limbs: null, fleeing };
  const was = act?.before.figures[figure.id];
  if (act && was && was !== figure) move(posture, moment, act, was, figure);
  if (act) fight(posture, moment, act, figure);
  if (posture.fleeing) {
    posture.limbs = { stride: 35, 'other-stride': -35, ...posture.limbs, right: 155, left: 140 };
    posture.lean ||= -10;
  }
  if (act?.beat.upshot?.[0] === figure.unit && act.beat.upshot[1] === 'prevailed' && !fleeing) {
    const cheer = Math.abs(Math.sin(2 * Math.PI * during(ms, 60 * (figure.id % 4), 800)));
    [posture.hop, posture.limbs] = [0.25 * cheer, { right: 45 * cheer }];
  }
  return posture;
}

function move(
  posture: Posture,
  moment: Moment,
  act: Act,
  was: FigureView,
  figure: FigureView,
): void {
  const [{ ground, scene, ms }, what] = [moment, happeningTo(act, figure)];
  if (was.status === 'reserve') return void Object.assign(posture, lowered(posture, moment));
  const from = standing(ground, act.before, was);
  const to = what === 'gone' ? { ...from, at: offset(from, [0, 4]) } : { ...posture };
  const part = during(ms, what === 'abandoned' ? SNAP_MS : 0, GLIDE_MS);
  const length = distance(from.at, to.at);
  const leap = what === 'thrown' ? 0.5 + 0.25 * length : act.beat.airborne ? 0.35 : 0;
  const unit = scene.units[figure.unit];
  const tray = figure.place && figure.place === was.place && unit && trayAt(moment, unit);
  if (tray && figure.place)
    Object.assign(posture, tray, { at: offset(tray, PLACES[figure.place]) });
  else Object.assign(posture, onTheWay(from, to, part, leap));
  if (what === 'abandoned') [posture.fleeing, posture.hop] = [ms >= SNAP_MS, 0.5 * arch(part)];
  if (what === 'caught') posture.fleeing = part < 1;
  if (what === 'hurt') posture.lean = 28 * arch(during(ms, 0, 380));
  if (what === 'healed') posture.hop = 0.3 * arch(during(ms, 0, 380));
  if (what === 'thrown') {
    posture.lean = 75 * arch(part);
    posture.limbs = { right: 130 * arch(part), left: 130 * arch(part), stride: 50 * arch(part) };
  } else if (length > 0.05 && part < 1) {
    const step = Math.sin(4 * Math.PI * part + (figure.id % 2) * Math.PI);
    posture.hop = 0.12 * Math.abs(step);
    posture.limbs = {
      stride: 40 * step,
      'other-stride': -40 * step,
      left: 14 * step,
      right: -14 * step,
    };
  }
}

function fight(posture: Posture, { scene, ms }: Moment, { beat }: Act, figure: FigureView): void {
  if (beat.deed?.figure === figure.id) posture.limbs = { right: 70 * arch(during(ms, 0, 500)) };
  for (const [index, { striker, target, kind, dice, needs }] of beat.rolls.entries()) {
    const lands = BLOW_MS + BETWEEN_BLOWS_MS * (index % 4);
    if (target === figure.id && dice.some((face) => face >= needs))
      posture.lean = Math.max(posture.lean, 30 * arch(during(ms, lands, 320)));
    const enemy = scene.figures[target];
    if (striker !== figure.id || !enemy || kind === 'deed') continue;
    const [raised, struck, back] = [
      during(ms, lands - 420, 280),
      during(ms, lands - 110, 110),
      during(ms, lands + 90, 260),
    ];
    posture.facing +=
      shortTurn(posture.facing, bearing(posture.at, enemy.pose.at)) * raised * (1 - back);
    if (kind === 'shot')
      posture.limbs = { right: 35 * raised * (1 - back), left: 35 * raised * (1 - back) };
    else {
      posture.limbs = {
        right: (70 * raised - 125 * struck) * (1 - back),
        stride: 30 * struck * (1 - back),
      };
      [posture.lunge, posture.lean] = [0.3 * struck * (1 - back), -14 * struck * (1 - back)];
    }
  }
}
