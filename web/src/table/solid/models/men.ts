// A figure that is put together from the parts that his look names.
import type { Side } from '../../../api/types';
import type { Look } from '../../../art/looks';
import { both, box, held, limb, moved, type Model, type Triple } from '../parts';
import { device, GEAR, POLEARMS, shield, SIDEARMS } from './arms';
import { DARK, PLASTIC } from './colours';
import { HEADS } from './heads';

const { gold, leather, iron, fur } = PLASTIC;
const HAND: Triple = [0.31, 0.25, 0.62];
const ROBED: Look['head'][] = ['hat', 'wimple', 'cowl'];

function arm(way: 1 | -1, look: Look, side: Side, holding: Model): Model {
  const skin = PLASTIC[look.skin ?? 'skin'];
  const [sleeve, fist] = look.bulky ? [skin, 0.2] : [PLASTIC[side], 0.13];
  const hand: Triple = [way * HAND[0], HAND[1], HAND[2]];
  return limb(
    way > 0 ? 'right' : 'left',
    [hand[0], 0, 0.82],
    [
      box(PLASTIC[look.shoulders ?? side], [fist + 0.05, fist + 0.11, 0.15], [hand[0], 0, 0.84]),
      box(sleeve, [fist, fist + 0.03, 0.22], [hand[0], 0, 0.68]),
      box(sleeve, [fist - 0.01, 0.2, fist - 0.01], [hand[0], 0.11, 0.62]),
      box(skin, [fist, fist, fist], hand),
      ...held(moved(holding, hand)),
    ],
  );
}

/** From the belt up. */
export function trunk(look: Look, side: Side): Model {
  const [tint, skin, gear] = [
    PLASTIC[side],
    PLASTIC[look.skin ?? 'skin'],
    look.gear && GEAR[look.gear],
  ];
  const weapon =
    (look.sidearm && SIDEARMS[look.sidearm]) ?? (look.polearm && POLEARMS[look.polearm](side));
  const guard =
    look.shield && moved(shield(side, look.shield === 'large'), [0.03, 0.1, 0.02], [0, 0, 18]);
  const chest = look.bulky
    ? [
        box(skin, [0.5, 0.38, 0.4], [0, 0, 0.74]),
        box(tint, [0.13, 0.4, 0.56], [0, 0, 0.72], [0, 42, 0]),
      ]
    : [
        box(tint, [0.46, 0.29, 0.34], [0, 0, 0.73]),
        ...moved(device(side, 0.28, 0.31), [0, 0, 0.72]),
      ];
  const cape = [
    box(gold, [0.56, 0.05, 0.74], [0, -0.25, 0.55], [-12, 0, 0]),
    box(gold, [0.52, 0.36, 0.05], [0, -0.02, 0.91]),
    ...moved(device(side, 0.36, 0.07, tint), [0, -0.25, 0.55], [-12, 0, 0]),
  ];
  return [
    box(leather, [0.49, look.bulky ? 0.4 : 0.32, 0.06], [0, 0, 0.54]),
    box(gold, [0.09, 0.03, 0.08], [0, look.bulky ? 0.2 : 0.16, 0.54]),
    ...chest,
    ...(look.cape ? cape : []),
    ...moved(gear?.back ?? [], [0, look.cape ? -0.3 : -0.22, 0.72]),
    ...moved(HEADS[look.head](tint, skin), [0, look.bulky ? 0.08 : 0, 1.07]),
    // Weapons splay, so that two ranks' shafts do not merge.
    ...arm(
      1,
      look,
      side,
      weapon
        ? moved(weapon, [0, 0, 0], look.polearm === 'banner' ? [6, 4, 0] : [-16, 7, 0])
        : (gear?.right ?? []),
    ),
    ...arm(-1, look, side, guard ?? gear?.left ?? []),
  ];
}

export function man(look: Look, side: Side): Model {
  const skin = PLASTIC[look.skin ?? 'skin'];
  const legs = both((way) =>
    limb(
      way > 0 ? 'stride' : 'other-stride',
      [0, 0, 0.44],
      [
        box(look.bulky ? skin : iron, [0.19, 0.21, 0.3], [way * 0.12, 0, 0.26]),
        box(
          look.bulky ? skin : look.skin ? fur : DARK,
          [0.2, 0.3, 0.12],
          [way * 0.12, 0.035, 0.06],
        ),
      ],
    ),
  );
  const skirt = ROBED.includes(look.head)
    ? box(PLASTIC[look.shoulders ?? side], [0.52, 0.35, 0.4], [0, 0, 0.31])
    : box(PLASTIC[side], [0.51, look.bulky ? 0.38 : 0.33, 0.15], [0, 0, 0.44]);
  const size = look.bulky ? 1.33 : look.head === 'goblin' ? 0.86 : 1.1;
  return moved([...legs, skirt, ...trunk(look, side)], [0, 0, 0], undefined, size);
}
