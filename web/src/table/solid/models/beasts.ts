// The figures that are not a man on foot.
import type { Side } from '../../../api/types';
import type { Look, Whole } from '../../../art/looks';
import { both, box, cone, limb, moved, round, stud, type Model, type Triple } from '../parts';
import { device } from './arms';
import { DARK, FLAME, PLASTIC, WOOD } from './colours';
import { trunk } from './men';

const { ivory, gold, iron, pelt, leather, fur } = PLASTIC;

/** Four legs, which trot. `at` is the top of the front right one. */
function legs(colour: string, hoof: string, thickness: number, [x, y, z]: Triple): Model {
  return both((right) =>
    both((ahead) =>
      limb(
        right === ahead ? 'stride' : 'other-stride',
        [0, ahead * y, z],
        [
          box(colour, [thickness, thickness, z], [right * x, ahead * y, z / 2]),
          box(
            hoof,
            [thickness + 0.02, thickness + 0.04, 0.08],
            [right * x, ahead * y + 0.01, 0.04],
          ),
        ],
      ),
    ),
  );
}

function horseman(rider: Look, coat: string, side: Side): Model {
  const tint = PLASTIC[side];
  return [
    ...legs(coat, DARK, 0.12, [0.12, 0.27, 0.44]),
    box(coat, [0.36, 0.76, 0.32], [0, 0, 0.56]),
    box(coat, [0.2, 0.22, 0.44], [0, 0.38, 0.8], [-28, 0, 0]),
    box(coat, [0.19, 0.36, 0.18], [0, 0.56, 0.95], [-25, 0, 0]),
    box(tint, [0.21, 0.05, 0.2], [0, 0.64, 0.915], [-25, 0, 0]),
    box(DARK, [0.08, 0.1, 0.44], [0, 0.28, 0.9], [-28, 0, 0]),
    box(DARK, [0.09, 0.1, 0.4], [0, -0.44, 0.5], [-18, 0, 0]),
    box(tint, [0.42, 0.46, 0.3], [0, -0.07, 0.59]),
    box(ivory, [0.43, 0.47, 0.05], [0, -0.07, 0.45]),
    ...both((way) => [
      box(coat, [0.05, 0.05, 0.11], [way * 0.06, 0.45, 1.12]),
      box(DARK, [0.02, 0.05, 0.05], [way * 0.095, 0.53, 1]),
      box(iron, [0.11, 0.16, 0.36], [way * 0.24, 0, 0.62], [12, 0, 0]),
    ]),
    ...moved(trunk(rider, side), [0, -0.08, 0.32], undefined, 0.84),
  ];
}

function wolf(side: Side): Model {
  const head = [
    box(pelt, [0.32, 0.26, 0.28], [0, 0.36, 0.7]),
    box(ivory, [0.16, 0.2, 0.13], [0, 0.56, 0.64]),
    box(DARK, [0.08, 0.05, 0.06], [0, 0.66, 0.69]),
    ...both((way) => [
      cone(iron, [0.13, 0.11, 0.18], [way * 0.1, 0.31, 0.92]),
      box(gold, [0.05, 0.02, 0.05], [way * 0.09, 0.49, 0.76]),
    ]),
  ];
  return [
    ...legs(pelt, ivory, 0.1, [0.11, 0.22, 0.36]),
    box(pelt, [0.3, 0.62, 0.26], [0, -0.02, 0.46]),
    box(iron, [0.18, 0.44, 0.05], [0, -0.08, 0.6]),
    box(PLASTIC[side], [0.39, 0.16, 0.38], [0, 0.19, 0.55], [-15, 0, 0]),
    box(pelt, [0.12, 0.36, 0.12], [0, -0.44, 0.6], [-35, 0, 0]),
    ...limb('right', [0, 0.2, 0.55], head, 0.4),
  ];
}

function dragon(scales: string, side: Side): Model {
  const head = [
    box(scales, [0.18, 0.18, 0.5], [0, 0.32, 0.72], [-22, 0, 0]),
    box('#f3dc8a', [0.12, 0.18, 0.44], [0, 0.34, 0.69], [-22, 0, 0]),
    box(scales, [0.26, 0.26, 0.2], [0, 0.46, 1.02]),
    box(scales, [0.19, 0.22, 0.09], [0, 0.67, 1.03]),
    box(scales, [0.16, 0.22, 0.05], [0, 0.64, 0.9], [-18, 0, 0]),
    cone(FLAME, [0.11, 0.08, 0.26], [0, 0.76, 0.94], [-100, 0, 0]),
    ...both((way) => [
      cone(ivory, [0.07, 0.07, 0.26], [way * 0.09, 0.33, 1.19], [35, way * 10, 0]),
      box(gold, [0.05, 0.06, 0.05], [way * 0.11, 0.57, 1.09]),
    ]),
  ];
  const wing = (way: number): Model =>
    moved(
      [
        box(scales, [0.66, 0.07, 0.06], [way * 0.33, 0.1, 0]),
        cone(ivory, [0.06, 0.06, 0.14], [way * 0.66, 0.18, 0], [-90, 0, 0]),
        ...[0.3, 0.42, 0.56].map((deep, index) =>
          box(PLASTIC[side], [0.2, deep, 0.03], [way * (0.15 + 0.2 * index), 0.1 - deep / 2, 0]),
        ),
      ],
      [way * 0.13, 0.04, 0.62],
      [12, way * -42, 0],
    );
  return [
    ...legs(scales, ivory, 0.14, [0.19, 0.19, 0.36]),
    box(scales, [0.38, 0.62, 0.32], [0, 0, 0.44], [10, 0, 0]),
    box(scales, [0.2, 0.3, 0.18], [0.02, -0.4, 0.33], [22, 0, 10]),
    box(scales, [0.11, 0.3, 0.1], [0.13, -0.6, 0.24], [10, 0, 45]),
    cone(gold, [0.16, 0.07, 0.2], [0.3, -0.74, 0.22], [90, 0, 55]),
    ...[0.12, -0.06, -0.24, -0.42].map((y) =>
      cone(gold, [0.08, 0.15, 0.15], [0, y, 0.66 + 0.36 * y]),
    ),
    ...both(wing),
    ...limb('right', [0, 0.24, 0.5], head, 0.45),
  ];
}

const wheels = (size: number): Model =>
  both((x) =>
    both((y) => [
      round(fur, [size, size, 0.07], [x * 0.34, y * 0.26, size / 2], [0, 90, 0]),
      round(iron, [0.1, 0.1, 0.11], [x * 0.34, y * 0.26, size / 2], [0, 90, 0]),
    ]),
  );

function catapult(side: Side): Model {
  const beam = moved(
    [
      box(leather, [0.08, 0.8, 0.07], [0, -0.35, 0]),
      round(iron, [0.24, 0.24, 0.08], [0, -0.7, 0.05]),
      box(pelt, [0.16, 0.16, 0.16], [0, -0.7, 0.15], [20, 20, 20]),
    ],
    [0, 0.14, 0.26],
    [-38, 0, 0],
  );
  return [
    ...wheels(0.28),
    ...both((way) => [
      box(WOOD, [0.1, 0.86, 0.1], [way * 0.24, 0, 0.19]),
      box(WOOD, [0.5, 0.1, 0.09], [0, way * 0.3, 0.19]),
      box(WOOD, [0.09, 0.09, 0.52], [way * 0.24, 0.18, 0.48]),
    ]),
    box(PLASTIC[side], [0.6, 0.12, 0.26], [0, 0.19, 0.66]),
    ...moved(device(side, 0.24, 0.14), [0, 0.19, 0.66]),
    ...limb('right', [0, 0.14, 0.26], beam, 0.7),
  ];
}

function wagon(side: Side): Model {
  return [
    ...wheels(0.38),
    box(leather, [0.58, 0.84, 0.24], [0, 0, 0.38]),
    round(ivory, [0.7, 0.56, 0.72], [0, -0.04, 0.6], [90, 90, 0]),
    ...[-0.3, -0.04, 0.22].map((y) =>
      round(PLASTIC[side], [0.72, 0.58, 0.1], [0, y, 0.6], [90, 90, 0]),
    ),
    ...both((way) => box(WOOD, [0.05, 0.3, 0.05], [way * 0.16, 0.54, 0.28], [-15, 0, 0])),
    stud(gold, [0, 0.37, 0.5]),
  ];
}

export const WHOLES: Record<Whole, (side: Side) => Model> = {
  rider: (side) => horseman({ head: 'helmet', polearm: 'pike', shield: 'small' }, '#8a4f24', side),
  'horse-archer': (side) => horseman({ head: 'fur-cap', gear: 'bow' }, '#d2a562', side),
  khan: (side) =>
    horseman({ head: 'fur-cap', shoulders: 'gold', sidearm: 'sword', cape: true }, ivory, side),
  wolf,
  dragon: (side) => moved(dragon('#1f7a5a', side), [0, 0, 0], undefined, 1.1),
  wyrmling: (side) => moved(dragon('#7cc242', side), [0, 0, 0], undefined, 0.8),
  catapult,
  wagon,
};
