// Puts the pieces of a scene into a batch.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { BASE_RADIUS } from '../../api/stands';
import type { FigureView, ProfileView, Side } from '../../api/types';
import { offset, type Point } from '../geometry';
import { happeningTo } from '../happenings';
import { awayFrom, bearerOf, FIGURE_HEIGHT, isOnTable, piecesOf, rankOf } from '../pieces';
import type { Batch } from './batch';
import * as models from './models/pieces';
import { PLATE, type Model } from './parts';
import type { Portrait } from './portraits';
import { during, postureOf, trayAt, type Moment, type Posture } from './posing';

const [whole, swung, product] = [new Matrix4(), new Matrix4(), new Matrix4()];
const [place, size, turn, angles] = [new Vector3(), new Vector3(), new Quaternion(), new Euler()];

/** One matrix, which the next call overwrites. `lean` is in degrees backwards. */
export function placed(at: Point, height: number, facing = 0, scale = 1, lean = 0): Matrix4 {
  turn.setFromEuler(angles.set(MathUtils.degToRad(lean), 0, MathUtils.degToRad(-facing), 'ZYX'));
  return whole.compose(place.set(at[0], at[1], height), turn, size.setScalar(scale));
}

export const sizeOf = (figure: FigureView): number => (figure.radius ?? BASE_RADIUS) / BASE_RADIUS;

export function sideOf({ scene }: Moment, figure: FigureView): Side {
  return scene.units[figure.unit]?.side ?? 'red';
}

export function modelOf(moment: Moment, profiles: ProfileView[], figure: FigureView): Model {
  return models.figure(profiles[figure.profile]?.look ?? '', sideOf(moment, figure));
}

function putBody(batch: Batch, model: Model, posture: Posture, scale: number): void {
  const { limbs, fleeing, height, hop, facing, lean } = posture;
  const body = placed(
    offset(posture, [0, posture.lunge]),
    height + PLATE + hop,
    facing,
    scale,
    lean,
  );
  if (!limbs) return batch.put(model, body);
  for (const { shape, matrix, colour, swing, held } of model) {
    if (held && fleeing) continue;
    product.copy(body);
    const angle = swing && MathUtils.degToRad(swing.gain * (limbs[swing.limb] ?? 0));
    if (swing && angle) {
      const { y, z } = swing.pivot;
      const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
      product.multiply(
        swung.makeRotationX(angle).setPosition(0, y - y * cos + z * sin, z - y * sin - z * cos),
      );
    }
    batch.putPart(shape, product.multiply(matrix), colour);
  }
}

/** Trays, bases and figures. `batchFor` says where those go that some figures stand on or are. */
export function putPieces(
  moment: Moment,
  profiles: ProfileView[],
  batchFor: (figures: FigureView[]) => Batch,
): Map<FigureView, Posture> {
  const { scene, act, ms } = moment;
  const figures = scene.figures.filter(
    (it) =>
      moment.units.some(({ id }) => id === it.unit) &&
      (isOnTable(it) || (act && happeningTo(act, it) === 'gone')),
  );
  for (const unit of moment.units) {
    const tray = unit.deployed && trayAt(moment, unit);
    if (!tray) continue;
    const boxed = figures.filter((it) => it.unit === unit.id && it.place);
    batchFor(boxed).put(moment.kit.trays[unit.side], placed(tray.at, tray.height, tray.facing));
  }
  const postures = new Map(figures.map((it) => [it, postureOf(moment, it)]));
  for (const [figure, posture] of postures) {
    const batch = batchFor([figure]);
    const scale =
      sizeOf(figure) * (isOnTable(figure) ? 1 : Math.max(0.01, 1 - during(ms, 350, 300)));
    if (!figure.place || posture.fleeing) {
      const base = placed(posture.at, posture.height, posture.facing, scale).scale(
        size.set(1, 1, 1 / scale),
      );
      batch.put(models.base(sideOf(moment, figure), posture.fleeing), base);
    }
    putBody(batch, modelOf(moment, profiles, figure), posture, scale);
  }
  return postures;
}

/** Banners, wounds and stars. */
export function putSigns(
  batch: Batch,
  moment: Moment,
  profiles: ProfileView[],
  postures: Map<FigureView, Posture>,
  starred: number[],
): void {
  const { scene } = moment;
  const pieces = piecesOf({ ...scene, figures: [...postures.keys()] });
  for (const unit of moment.units) {
    const bearer = bearerOf(pieces, unit.id);
    const man = bearer?.figures[0] && postures.get(bearer.figures[0]);
    const spot =
      bearer && 'tray' in bearer.id
        ? trayAt(moment, unit)
        : man && { ...man, at: offset(man, [-0.3, -0.3]) };
    const furled = unit.activated && !!scene.standing.turn;
    if (spot)
      batch.put(
        models.banner(unit.side, rankOf(scene, unit.id), furled),
        placed(spot.at, spot.height),
      );
  }
  for (const [figure, { at, height }] of postures) {
    const [most, top] = [
      profiles[figure.profile]?.stats.wounds ?? 0,
      height + FIGURE_HEIGHT * sizeOf(figure) + 0.3,
    ];
    if (figure.wounds < most && isOnTable(figure))
      batch.put(models.wounds(figure.wounds, most), placed(at, top));
    if (starred.includes(figure.id)) batch.put(models.STAR, placed(at, top + 0.5));
  }
}

/** The flags, and the heaps of the fallen. */
export function putLandmarks(batch: Batch, moment: Moment): void {
  const [{ scene, ground, act }, pieces] = [moment, piecesOf(moment.scene)];
  ground.flags.forEach((at, index) =>
    batch.put(
      moment.kit.flags[scene.standing.holders[index] ?? 'nobody'],
      placed(at, ground.heightAt(at)),
    ),
  );
  for (const figure of scene.figures) {
    const { at } = figure.pose;
    // A stand hides a heap that it is on, and drama has the one that is falling.
    if (
      figure.status !== 'dead' ||
      (act && happeningTo(act, figure)) ||
      pieces.some((it) => awayFrom(it, at) < 0.3)
    )
      continue;
    batch.put(models.heap(sideOf(moment, figure), figure.id % 5), placed(at, ground.heightAt(at)));
  }
}

/** Puts up a pole for each figure that has a photo, and says where that hangs. */
export function putPortraits(
  batch: Batch,
  moment: Moment,
  pictures: (string | undefined)[],
  postures: Map<FigureView, Posture>,
): Portrait[] {
  return [...postures].flatMap(([figure, posture]) => {
    const [picture, scale] = [pictures[figure.profile], sizeOf(figure)];
    if (!picture) return [];
    const [at, pole] = [offset(posture, [0, -0.4 * scale]), FIGURE_HEIGHT * scale + 0.3];
    batch.put(models.POLE, placed(at, posture.height).scale(size.set(1, 1, pole)));
    return [{ picture, side: sideOf(moment, figure), at, height: posture.height + pole + 0.35 }];
  });
}
