// What is acted out between the figures: dice, arrows, spells, leashes, and the dead falling to bricks.
import { cubicOut } from 'svelte/easing';
import { Matrix4, Vector3 } from 'three';
import type { FigureView, Pose, ProfileView, Scene } from '../../api/types';
import { DEED_COLOURS } from '../../art/palette';
import { sequence } from '../../art/terrain/scatter';
import type { Act, Cast } from '../display';
import { bearing, distance, offset, type Point } from '../geometry';
import { happeningTo } from '../happenings';
import { toScreen, type Lens } from '../lens';
import { GLIDE_MS } from '../motion';
import { awayFrom, piecesOf } from '../pieces';
import type { Batch } from './batch';
import { modelOf, placed, sideOf, sizeOf } from './cast';
import { PLASTIC } from './models/colours';
import * as models from './models/pieces';
import { PLATE } from './parts';
import {
  arch,
  between,
  BETWEEN_BLOWS_MS,
  BLOW_MS,
  during,
  SNAP_MS,
  type Moment,
  type Posture,
} from './posing';

const WAIST = 0.7;
const [LINK, MOST_LINKS] = [0.2, 60];
const [spun, origin] = [new Matrix4(), new Vector3()];

/** Chips that fly out from a spot, and shrink away. */
function burst(
  batch: Batch,
  colour: string,
  at: Point,
  height: number,
  radius: number,
  part: number,
): void {
  if (part <= 0 || part >= 1) return;
  const next = sequence(Math.round(at[0] * 131 + at[1] * 17));
  for (let chip = 0; chip < 10 + 12 * Math.min(radius, 4); chip++) {
    const spot = offset({ at, facing: 137.5 * chip }, [
      0,
      radius * cubicOut(part) * (0.5 + next() / 2),
    ]);
    const [up, size] = [(0.2 + next()) * arch(part), (0.12 + 0.16 * next()) * (1 - part ** 3)];
    batch.put(
      models.crumb(chip % 3 ? colour : '#ffffff'),
      placed(spot, height + up, 40 * chip, size, 400 * part),
    );
  }
}

/** The leash of each man who is off his tray and must keep near it. It snaps when he is Abandoned. */
export function putLeashes(
  batch: Batch,
  moment: Moment,
  profiles: ProfileView[],
  postures: Map<FigureView, Posture>,
): void {
  const { scene, ground, act, ms } = moment;
  for (const [figure, man] of postures) {
    const snaps = !!act && happeningTo(act, figure) === 'abandoned';
    const unit = (snaps ? act.before : scene).units[figure.unit];
    const isLoose = figure.status === 'steady' && !figure.place && unit?.attached !== figure.id;
    if (!unit?.leash || !(snaps || (isLoose && !profiles[figure.profile]?.stats.skirmisher)))
      continue;
    const [from, broken] = [unit.leash.pose.at, snaps ? during(ms, SNAP_MS, 450) : 0];
    const [links, way] = [
      Math.min(MOST_LINKS, distance(from, man.at) / LINK),
      bearing(from, man.at),
    ];
    for (let link = 1; link < links && broken < 1; link++) {
      const part = link / links;
      // Each half whips back to its own end.
      const at = between(from, man.at, part + (Math.round(part) - part) * cubicOut(broken));
      const level = ground.heightAt(from) * (1 - part) + man.height * part + WAIST;
      const slack = snaps ? 0.07 * Math.sin(ms / 12) + broken * Math.sin(link) : -0.4;
      const colour = link % 2 ? PLASTIC.ivory : snaps ? PLASTIC.ginger : PLASTIC[unit.side];
      batch.put(
        models.crumb(colour),
        placed(at, level + slack * arch(part), way, 0.15 * (1 - broken ** 2), 45),
      );
    }
    if (snaps)
      burst(batch, PLASTIC.gold, between(from, man.at, 0.5), man.height + WAIST, 0.8, broken);
  }
}

/** His own parts scatter and dwindle, and a heap is left. */
function fallApart(
  batch: Batch,
  moment: Moment,
  profiles: ProfileView[],
  figure: FigureView,
): void {
  const [{ at, facing }, next] = [figure.pose, sequence(figure.id + 99)];
  const [floor, scale] = [moment.ground.heightAt(at) + PLATE, sizeOf(figure)];
  const [flown, left] = [during(moment.ms, 60, 520), 1 - during(moment.ms, 600, 230)];
  for (const { shape, matrix, colour } of left > 0 ? modelOf(moment, profiles, figure) : []) {
    const { x, y, z } = origin.setFromMatrixPosition(matrix).multiplyScalar(scale);
    const rest = offset({ at, facing: 360 * next() }, [0, (0.3 + 1.1 * next()) * scale]);
    const spot = between(offset(figure.pose, [x, y]), rest, cubicOut(flown));
    const height = floor + z * (1 - flown) + (0.3 + next()) * arch(flown);
    const whole = placed(spot, height, facing + 360 * next() * flown, scale * left, 270 * flown);
    batch.putPart(shape, spun.copy(matrix).setPosition(0, 0, 0).premultiply(whole), colour);
  }
  const grown = during(moment.ms, 450, 200);
  if (grown > 0)
    batch.put(
      models.heap(sideOf(moment, figure), figure.id % 5),
      placed(at, floor - PLATE, 0, grown),
    );
}

function cast(batch: Batch, { ground, ms }: Moment, { does, from, to, radius }: Cast): void {
  const [first, last] = [ground.heightAt(from) + 1.3, ground.heightAt(to) + WAIST];
  for (let trail = 0; trail < 7; trail++) {
    const part = during(ms, 18 * trail, 380);
    if (part <= 0 || part >= 1) continue;
    const height = first + (last - first) * part + 0.2 * distance(from, to) * arch(part);
    batch.put(
      models.crumb(DEED_COLOURS[does]),
      placed(between(from, to, part), height, ms + 50 * trail, 0.45 - 0.055 * trail, ms),
    );
  }
  burst(batch, DEED_COLOURS[does], to, last - 0.4, Math.max(0.9, radius), during(ms, 380, 450));
}

function blows(batch: Batch, { scene, ground, ms }: Moment, { beat }: Act): void {
  for (const [index, { striker, target, kind, dice, needs }] of beat.rolls.entries()) {
    const [from, to] = [scene.figures[striker]?.pose.at, scene.figures[target]?.pose.at];
    if (!from || !to) continue;
    const lands = BLOW_MS + BETWEEN_BLOWS_MS * (index % 4);
    const [first, last, part] = [
      ground.heightAt(from) + 1,
      ground.heightAt(to) + 1,
      during(ms, lands - 380, 380),
    ];
    if (kind === 'shot' && part > 0 && part < 1) {
      const height = first + (last - first) * part + 0.15 * distance(from, to) * arch(part);
      batch.put(
        models.ARROW,
        placed(between(from, to, part), height, bearing(from, to), 1.3, 60 * (0.5 - part)),
      );
    }
    if (dice.some((face) => face >= needs))
      burst(batch, PLASTIC.gold, to, last, 0.6, during(ms, lands, 320));
  }
}

/** Near a spot, where dice are in view and hide nobody. */
function clearing(near: Point, half: number, scene: Scene, lens: Lens): Point {
  const pieces = piecesOf(scene);
  const room = (spot: Point): number => {
    const [x, y] = toScreen(lens, spot);
    const inView = Math.min(x, lens.width - x, y - 30, lens.height - y - 60) / lens.scale;
    return (
      Math.min(half + 0.8, inView, ...pieces.map((it) => awayFrom(it, spot))) -
      distance(near, spot) / 20
    );
  };
  const spots = [2, 3.5].flatMap((away) =>
    [90, 270, 135, 225, 45, 315, 180, 0].map((turn) =>
      offset({ at: near, facing: lens.yaw + turn }, [0, half + away]),
    ),
  );
  return spots.reduce((best, spot) => (room(spot) > room(best) + 0.01 ? spot : best));
}

/** Where each beat's dice lie, so that they stay there when the camera moves. */
const landings = new WeakMap<Act, Pose>();

/** They tumble in from the viewer's side, and those that missed go dark. */
function dice(batch: Batch, { scene, ground, ms }: Moment, act: Act, lens: Lens): void {
  const { beat, deed } = act;
  const [rolled, near] = [
    beat.line?.dice ?? [],
    scene.figures[beat.rolls[0]?.target ?? -1]?.pose.at ?? deed?.to,
  ];
  if (!near || rolled.length === 0) return;
  const [size, across] = [Math.max(0.5, 21 / lens.scale), Math.ceil(Math.sqrt(rolled.length))];
  const middle = landings.get(act) ?? {
    at: clearing(near, 0.7 * size * across, scene, lens),
    facing: lens.yaw,
  };
  landings.set(act, middle);
  for (const [index, { face, hit }] of rolled.entries()) {
    const cell = (number: number): number => 1.4 * size * (number - (across - 1) / 2);
    const [right, ahead] = [cell(index % across), -cell(Math.floor(index / across))];
    const part = during(ms, (120 * index) / rolled.length, 460);
    const [left, skew] = [1 - cubicOut(part), ((index * 37) % 30) - 15];
    const at = offset(middle, [right * (1 + left), ahead - 3 * size * left]);
    const bounce = 2.2 * size * Math.abs(Math.cos(2.5 * Math.PI * part)) * (1 - part) ** 2;
    const height = ground.heightAt(offset(middle, [right, ahead])) + size / 2 + bounce;
    batch.put(
      models.die(face, hit || ms < BLOW_MS),
      placed(at, height, middle.facing + skew * (1 + 9 * left), size, 630 * left),
    );
  }
}

export function putDrama(batch: Batch, moment: Moment, profiles: ProfileView[], lens: Lens): void {
  const { act, ground, ms } = moment;
  if (!act) return;
  dice(batch, moment, act, lens);
  blows(batch, moment, act);
  if (act.deed) cast(batch, moment, act.deed);
  for (const figure of act.beat.changes.figures) {
    const [what, { at }] = [happeningTo(act, figure), figure.pose];
    const [floor, landed] = [ground.heightAt(at), during(ms, GLIDE_MS, 350)];
    if (what === 'slain') fallApart(batch, moment, profiles, figure);
    if (what === 'caught') burst(batch, PLASTIC.gold, at, floor + 1, 1.3, landed);
    if (what === 'thrown') burst(batch, '#d9c9a0', at, floor, 0.8, landed);
    if (what === 'healed') burst(batch, DEED_COLOURS.heal, at, floor + 1, 0.7, during(ms, 0, 600));
  }
}
