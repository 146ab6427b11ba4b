// What a figure holds, with the grip at the origin and the point up.
import type { Side } from '../../../api/types';
import type { Gear, Polearm, Sidearm } from '../../../art/looks';
import { both, box, cone, moved, round, type Model } from '../parts';
import { DARK, PLASTIC, WOOD } from './colours';

const { steel, iron, gold, ivory, leather, violet } = PLASTIC;
const BLADE = '#e9eff5';

/** A side's sign on an upright face, about the origin: a chevron for red, two bars for blue. */
export function device(side: Side, size: number, thickness: number, colour = ivory): Model {
  return both((way) =>
    side === 'red'
      ? box(
          colour,
          [0.62 * size, thickness + way / 1000, 0.24 * size],
          [way * 0.16 * size, 0, 0],
          [0, way * 45, 0],
        )
      : box(colour, [0.85 * size, thickness, 0.22 * size], [0, 0, way * 0.22 * size]),
  );
}

const shaft = (top: number, bottom = -0.2, thickness = 0.06): Model => [
  box(WOOD, [thickness, thickness, top - bottom], [0, 0, (top + bottom) / 2]),
];

const point = (at: number, length = 0.28): Model => [
  cone(BLADE, [0.15, 0.09, length], [0, 0, at + length / 2]),
];

const sword = (length: number, width: number): Model => [
  box(gold, [2.6 * width, 0.08, 0.06], [0, 0, 0.1]),
  box(gold, [0.08, 0.08, 0.07], [0, 0, -0.1]),
  box(BLADE, [width, 0.04, length], [0, 0, 0.12 + length / 2]),
  box(BLADE, [width * 0.707, 0.038, width * 0.707], [0, 0, 0.12 + length], [0, 45, 0]),
];

const bit = (way: number, at: number, size: number): Model => [
  box(iron, [0.6 * size, 0.07, 0.5 * size], [way * 0.25 * size, 0, at]),
  box(BLADE, [0.4 * size, 0.05, size], [way * 0.68 * size, 0, at]),
];

/** Half way between edge on and flat, so that it shows from any side. */
const aslant = (model: Model): Model => moved(model, [0, 0, 0], [0, 0, 40]);

export const SIDEARMS: Record<Sidearm, Model> = {
  sword: sword(0.56, 0.1),
  greatsword: sword(0.86, 0.13),
  axe: aslant([...shaft(0.72), ...bit(1, 0.56, 0.32)]),
  labrys: aslant([...shaft(0.8), ...both((way) => bit(way, 0.6, 0.3))]),
  mace: [
    ...shaft(0.5, -0.12),
    box(iron, [0.19, 0.19, 0.22], [0, 0, 0.55]),
    box(steel, [0.2, 0.2, 0.13], [0, 0, 0.55], [0, 0, 45]),
  ],
  club: [
    ...shaft(0.3, -0.1, 0.09),
    round(WOOD, [0.22, 0.22, 0.46], [0, 0, 0.48]),
    box(steel, [0.32, 0.05, 0.05], [0, 0, 0.6]),
    box(steel, [0.05, 0.32, 0.05], [0, 0, 0.46]),
  ],
};

export const POLEARMS: Record<Polearm, (side: Side) => Model> = {
  spear: () => [...shaft(0.95, -0.55), ...point(0.95)],
  pike: (side) => [
    ...shaft(1.5, -0.55),
    ...point(1.5, 0.24),
    box(PLASTIC[side], [0.11, 0.11, 0.12], [0, 0, 1.42]),
  ],
  halberd: () => aslant([...shaft(1, -0.55), ...point(1), ...bit(1, 0.86, 0.28)]),
  glaive: () =>
    aslant([
      ...shaft(0.8, -0.55),
      box(gold, [0.12, 0.1, 0.07], [0, 0, 0.8]),
      box(BLADE, [0.15, 0.04, 0.46], [0.03, 0, 1.05], [0, 8, 0]),
    ]),
  fork: () => [
    ...shaft(0.85, -0.5),
    box(iron, [0.3, 0.06, 0.06], [0, 0, 0.85]),
    ...[-0.12, 0, 0.12].map((x) => box(steel, [0.045, 0.045, 0.26], [x, 0, 1])),
  ],
  staff: () => [
    ...shaft(0.85, -0.55),
    box(ivory, [0.2, 0.2, 0.2], [0, 0, 0.93]),
    ...both((way) => box(DARK, [0.05, 0.21, 0.06], [way * 0.05, 0, 0.95])),
    box(violet, [0.3, 0.04, 0.1], [0, 0, 0.76]),
  ],
  rod: () => [
    ...shaft(0.85, -0.55),
    box(gold, [0.13, 0.13, 0.07], [0, 0, 0.85]),
    box('#8ff4ff', [0.17, 0.17, 0.17], [0, 0, 1.02], [45, 35, 0]),
  ],
  banner: (side) => [
    ...shaft(1.5, -0.55),
    box(gold, [0.68, 0.07, 0.06], [0, 0, 1.42]),
    box(PLASTIC[side], [0.6, 0.08, 0.6], [0, 0, 1.1]),
    box(gold, [0.6, 0.085, 0.06], [0, 0, 0.78]),
    ...moved(device(side, 0.46, 0.1), [0, 0, 1.1]),
  ],
};

const hatchet = aslant([...shaft(0.42, -0.1), ...bit(1, 0.32, 0.22)]);

/** What is in the right hand, in the left, and on the back. */
export const GEAR: Record<Gear, { right?: Model; left?: Model; back?: Model }> = {
  bow: {
    left: moved(
      [
        box(leather, [0.07, 0.07, 0.36], [0, 0.04, 0]),
        ...both((way) =>
          box(leather, [0.06, 0.06, 0.46], [0, -0.06, way * 0.37], [way * 27, 0, 0]),
        ),
        box(ivory, [0.02, 0.02, 1.14], [0, -0.16, 0]),
      ],
      [0, 0.05, 0.12],
      [0, -8, 50],
    ),
    back: moved(
      [
        round(leather, [0.16, 0.16, 0.44], [0, 0, 0]),
        ...both((way) => box(ivory, [0.05, 0.07, 0.2], [way * 0.035, 0, 0.3])),
      ],
      [0.06, 0, 0.05],
      [0, 25, 0],
    ),
  },
  crossbow: {
    right: moved(
      [
        box(WOOD, [0.1, 0.62, 0.09], [0, 0.1, 0]),
        ...both((way) =>
          box(steel, [0.34, 0.06, 0.06], [way * 0.15, 0.28, 0.02], [0, 0, way * -22]),
        ),
        box(ivory, [0.6, 0.02, 0.02], [0, 0.2, 0.05]),
      ],
      [-0.14, 0.02, 0.12],
      [28, 0, 12],
    ),
  },
  javelins: {
    right: [...shaft(0.55, -0.35, 0.05), ...point(0.55, 0.2)],
    back: both((way) =>
      moved([...shaft(0.6, -0.3, 0.05), ...point(0.6, 0.2)], [0, 0, 0], [0, way * 22, 0]),
    ),
  },
  hatchets: { right: hatchet, left: moved(hatchet, [0, 0, 0], [0, 0, 100]) },
  ladder: {
    right: [...shaft(0.4, -0.1), box(iron, [0.13, 0.28, 0.13], [0, 0, 0.42])],
    back: [
      ...both((way) => box(leather, [0.06, 0.06, 1.4], [way * 0.17, -0.06, 0.3])),
      ...[-0.2, 0.08, 0.36, 0.64, 0.88].map((z) => box(leather, [0.34, 0.05, 0.05], [0, -0.06, z])),
    ],
  },
  salves: {
    right: [
      round('#6fe06a', [0.2, 0.2, 0.2], [0, 0.02, 0.15]),
      round(leather, [0.09, 0.09, 0.1], [0, 0.02, 0.3]),
    ],
    back: [
      box(leather, [0.34, 0.16, 0.3], [0, 0, -0.05]),
      box('#43a838', [0.26, 0.12, 0.12], [0, 0, 0.15]),
    ],
  },
};

/** It faces ahead. Red's is pointed and blue's round, as their emblems are. */
export function shield(side: Side, large: boolean): Model {
  const tint = PLASTIC[side];
  if (large)
    return [
      box(steel, [0.5, 0.05, 0.8], [0, 0, -0.06]),
      box(tint, [0.42, 0.07, 0.72], [0, 0, -0.06]),
      ...device(side, 0.38, 0.09),
    ];
  const boards =
    side === 'red'
      ? [
          box(tint, [0.4, 0.07, 0.3], [0, 0, 0.06]),
          box(tint, [0.283, 0.068, 0.283], [0, 0, -0.09], [0, 45, 0]),
        ]
      : [
          round(steel, [0.5, 0.5, 0.05], [0, 0, 0], [90, 0, 0]),
          round(tint, [0.42, 0.42, 0.07], [0, 0, 0], [90, 0, 0]),
        ];
  return [...boards, ...device(side, 0.3, 0.09)];
}
