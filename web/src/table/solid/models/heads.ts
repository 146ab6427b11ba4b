// A head is a cube 0.36 wide about the origin, with whatever is worn on it.
import type { HeadKind } from '../../../art/looks';
import { both, box, cone, round, stud, type Model } from '../parts';
import { DARK, FLAME, PLASTIC } from './colours';

const { steel, iron, gold, ivory, leather, ginger, moss, fur, violet, pelt } = PLASTIC;

function face(skin: string, eyes = DARK): Model {
  return [
    box(skin, [0.36, 0.34, 0.32], [0, 0, 0]),
    ...both((way) => box(eyes, [0.055, 0.02, 0.075], [way * 0.085, 0.17, 0.01])),
    box(skin, [0.06, 0.05, 0.08], [0, 0.185, -0.04]),
  ];
}

/** Covers the crown, the nape and the ears. */
function cap(colour: string, drop = 0.24): Model {
  return [
    box(colour, [0.42, 0.4, 0.13], [0, 0, 0.15]),
    box(colour, [0.42, 0.24, drop], [0, -0.08, 0.085 - drop / 2]),
  ];
}

/** Hair, under a hat. */
const nape = (colour: string): Model => [box(colour, [0.39, 0.22, 0.22], [0, -0.08, 0.045])];

const beard = (colour: string, length = 0.16): Model => [
  box(colour, [0.32, 0.08, length], [0, 0.17, -0.08 - length / 2]),
];

const horns = (colour: string, size = 1): Model =>
  both((way) => [
    box(colour, [0.16 * size, 0.09, 0.09], [way * (0.2 + 0.07 * size), 0, 0.15]),
    cone(
      colour,
      [0.12, 0.12, 0.28 * size],
      [way * (0.21 + 0.14 * size), 0, 0.12 + 0.15 * size],
      [0, way * 12, 0],
    ),
  ]);

function crown(cloth: string, points: number): Model {
  return [
    box(gold, [0.43, 0.41, 0.11], [0, 0, 0.16]),
    box(cloth, [0.28, 0.26, 0.12], [0, 0, 0.24]),
    ...both((x) =>
      both((y) => box(gold, [0.09, 0.09, points], [x * 0.17, y * 0.16, 0.21 + points / 2])),
    ),
  ];
}

function greathelm(): Model {
  return [
    box(steel, [0.42, 0.42, 0.42], [0, 0, 0.03]),
    box(DARK, [0.32, 0.02, 0.05], [0, 0.21, 0.05]),
    box(gold, [0.05, 0.03, 0.3], [0, 0.212, -0.02]),
  ];
}

/** `tint` is the side's colour, which most of them show to someone who looks down. */
type Head = (tint: string, skin: string) => Model;

export const HEADS: Record<HeadKind, Head> = {
  helmet: (tint, skin) => [
    ...face(skin),
    ...cap(steel),
    box(steel, [0.05, 0.04, 0.14], [0, 0.2, 0.05]),
    stud(tint, [0, 0, 0.215], 1.1),
  ],
  kettle: (tint, skin) => [
    ...face(skin),
    ...nape(fur),
    round(steel, [0.66, 0.66, 0.05], [0, 0, 0.15]),
    round(steel, [0.42, 0.42, 0.14], [0, 0, 0.24]),
    stud(tint, [0, 0, 0.31]),
  ],
  morion: (tint, skin) => [
    ...face(skin),
    ...cap(steel, 0.14),
    box(steel, [0.46, 0.46, 0.04], [0, 0, 0.13], [0, 0, 45]),
    round(tint, [0.34, 0.42, 0.07], [0, 0, 0.22], [0, 90, 0]),
  ],
  greathelm: (tint) => [
    ...greathelm(),
    box(tint, [0.44, 0.44, 0.05], [0, 0, 0.17]),
    stud(steel, [0, 0, 0.24]),
  ],
  mane: (tint, skin) => [
    ...face(skin),
    ...cap(ginger, 0.34),
    ...beard(ginger, 0.2),
    box(tint, [0.44, 0.42, 0.05], [0, 0, 0.11]),
    stud(ginger, [0, -0.04, 0.215]),
  ],
  feathered: (tint, skin) => [
    ...face(skin),
    ...nape(fur),
    box(moss, [0.44, 0.5, 0.08], [0, 0.03, 0.19], [-8, 0, 0]),
    box(moss, [0.28, 0.34, 0.12], [0, -0.02, 0.28], [-12, 0, 0]),
    box(tint, [0.04, 0.1, 0.38], [0.18, -0.14, 0.38], [35, 10, 0]),
  ],
  coif: (tint, skin) => [
    ...face(skin),
    ...cap(iron, 0.3),
    box(iron, [0.44, 0.4, 0.07], [0, 0, -0.16]),
    box(tint, [0.12, 0.42, 0.04], [0, 0, 0.23]),
  ],
  hood: (_, skin) => [
    ...face(skin),
    ...cap(moss, 0.3),
    cone(moss, [0.36, 0.36, 0.4], [0, -0.17, 0.24], [50, 0, 0]),
  ],
  crest: (tint, skin) => [
    ...face(skin),
    ...cap(gold),
    round(tint, [0.62, 0.5, 0.08], [0, 0, 0.26], [90, 0, 0]),
  ],
  beret: (tint, skin) => [
    ...face(skin),
    ...nape(fur),
    box(fur, [0.26, 0.04, 0.05], [0, 0.18, -0.09]),
    round(tint, [0.6, 0.58, 0.11], [0.03, 0, 0.23], [0, 10, 0]),
    box(ivory, [0.1, 0.4, 0.05], [-0.2, -0.1, 0.35], [-20, 0, -15]),
  ],
  crown: (tint, skin) => [...face(skin), ...cap(steel), ...beard(pelt), ...crown(tint, 0.1)],
  horns: (tint, skin) => [
    ...face(skin),
    ...cap(iron),
    ...beard(gold, 0.24),
    ...horns(ivory),
    stud(tint, [0, 0, 0.215]),
  ],
  goggles: (_, skin) => [
    ...face(skin),
    ...cap(leather),
    ...both((way) => [
      round(gold, [0.18, 0.18, 0.12], [way * 0.1, 0.16, 0.2], [-55, 0, 0]),
      round('#7fe3ff', [0.12, 0.12, 0.13], [way * 0.1, 0.16, 0.2], [-55, 0, 0]),
    ]),
  ],
  plume: (tint) => [
    ...greathelm(),
    box(gold, [0.1, 0.1, 0.12], [0, 0.04, 0.28]),
    box(tint, [0.14, 0.34, 0.14], [0, -0.04, 0.4], [-12, 0, 0]),
    box(ivory, [0.12, 0.14, 0.3], [0, -0.26, 0.3], [-20, 0, 0]),
  ],
  wreath: (_, skin) => [
    ...face(skin),
    ...cap('#d9a441', 0.3),
    ...[0, 60, 120].map((turn) =>
      box('#43a838', [0.6, 0.16, 0.05], [0, 0, 0.14 + turn / 6000], [0, 0, turn]),
    ),
  ],
  wings: (tint, skin) => [
    ...face(skin),
    ...cap(steel, 0.14),
    stud(tint, [0, 0, 0.215]),
    ...both((way) => [
      box(ivory, [0.05, 0.2, 0.36], [way * 0.28, -0.04, 0.27], [15, way * 25, 0]),
      box(ivory, [0.05, 0.22, 0.2], [way * 0.26, -0.17, 0.19], [40, way * 25, 0]),
      box(gold, [0.09, 0.09, 0.36], [way * 0.19, 0.06, -0.12]),
    ]),
  ],
  antlers: (_, skin) => [
    ...face(skin),
    ...cap(moss, 0.3),
    ...beard(fur, 0.12),
    ...both((way) => [
      box('#e6cf9f', [0.06, 0.06, 0.46], [way * 0.25, 0, 0.38], [0, way * 32, 0]),
      box('#e6cf9f', [0.05, 0.05, 0.2], [way * 0.2, 0, 0.46], [0, way * -15, 0]),
      box('#e6cf9f', [0.18, 0.05, 0.05], [way * 0.36, 0, 0.42]),
    ]),
  ],
  bearskin: (_, skin) => [
    ...face(skin),
    ...cap(fur, 0.44),
    ...beard(ginger, 0.12),
    box(leather, [0.2, 0.16, 0.11], [0, 0.24, 0.17]),
    box(DARK, [0.08, 0.04, 0.06], [0, 0.32, 0.2]),
    ...both((way) => round(fur, [0.15, 0.15, 0.08], [way * 0.17, -0.02, 0.26], [90, 0, 0])),
  ],
  skull: (tint, skin) => [
    ...face(skin),
    box(ivory, [0.4, 0.44, 0.18], [0, 0.04, 0.16]),
    ...both((way) => box(DARK, [0.09, 0.1, 0.08], [way * 0.09, 0.215, 0.215])),
    ...[-32, 0, 32].map((lean) =>
      box(lean ? tint : violet, [0.09, 0.04, 0.36], [lean / 190, -0.16, 0.36], [10, lean, 0]),
    ),
  ],
  goblin: (tint, skin) => [
    ...face(skin, '#b3140a'),
    ...both((way) => cone(skin, [0.2, 0.1, 0.28], [way * 0.3, 0, 0.07], [0, way * 72, 0])),
    cone(skin, [0.1, 0.1, 0.16], [0, 0.25, -0.04], [-90, 0, 0]),
    box(tint, [0.08, 0.28, 0.1], [0, -0.02, 0.2]),
  ],
  bull: (_, skin) => [
    ...face(skin, '#b3140a'),
    box('#e2b287', [0.26, 0.18, 0.15], [0, 0.23, -0.1]),
    round(gold, [0.11, 0.11, 0.03], [0, 0.33, -0.16], [90, 0, 0]),
    box(fur, [0.26, 0.3, 0.07], [0, -0.02, 0.18]),
    ...horns(ivory, 1.05),
  ],
  hat: (tint, skin) => [
    ...face(skin),
    ...nape(ivory),
    ...beard(ivory, 0.3),
    round(violet, [0.7, 0.7, 0.05], [0, 0, 0.2]),
    round(tint, [0.42, 0.42, 0.08], [0, 0, 0.26]),
    cone(violet, [0.4, 0.4, 0.52], [0, -0.03, 0.54], [6, 0, 0]),
  ],
  wimple: (tint, skin) => [
    ...face(skin),
    ...cap(ivory, 0.4),
    box(tint, [0.44, 0.42, 0.04], [0, 0, 0.11]),
    box('#43a838', [0.24, 0.08, 0.02], [0, 0, 0.22]),
    box('#43a838', [0.08, 0.24, 0.021], [0, 0, 0.22]),
  ],
  diadem: (tint, skin) => [...face(skin), ...cap(fur, 0.26), ...beard(fur), ...crown(tint, 0.2)],
  cowl: (tint) => [
    ...face('#3a2a4d', '#8ff4ff'),
    ...cap(violet, 0.32),
    cone(violet, [0.44, 0.42, 0.26], [0, -0.02, 0.34]),
    box(tint, [0.44, 0.06, 0.06], [0, 0.18, 0.13]),
  ],
  'fur-cap': (tint, skin) => [
    ...face(skin),
    ...both((way) => box(DARK, [0.04, 0.03, 0.13], [way * 0.09, 0.18, -0.13])),
    round(fur, [0.54, 0.52, 0.15], [0, 0, 0.15]),
    cone(tint, [0.4, 0.4, 0.3], [0, 0, 0.37]),
  ],
  boulder: (tint, skin) => [
    ...face(skin, '#8ff4ff'),
    box(iron, [0.42, 0.16, 0.08], [0, 0.13, 0.1]),
    box(tint, [0.17, 0.17, 0.17], [0, -0.03, 0.2], [35, 35, 0]),
  ],
  troll: (_, skin) => [
    ...face(skin, FLAME),
    box(skin, [0.4, 0.2, 0.13], [0, 0.14, -0.13]),
    ...both((way) => [
      cone(ivory, [0.07, 0.07, 0.14], [way * 0.13, 0.21, 0]),
      box(skin, [0.1, 0.06, 0.14], [way * 0.22, 0, 0.03]),
    ]),
    box(DARK, [0.14, 0.3, 0.09], [0, -0.03, 0.19]),
  ],
};
