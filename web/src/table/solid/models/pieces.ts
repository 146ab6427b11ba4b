// The models of all that moves, each made once.
import type { Side } from '../../../api/types';
import { lookNamed } from '../../../art/looks';
import { tinctureOf } from '../../../art/palette';
import { sequence } from '../../../art/terrain/scatter';
import { both, box, brick, cone, moved, PLATE, round, stud, type Model } from '../parts';
import { device } from './arms';
import { WHOLES } from './beasts';
import { DARK, PLASTIC, STAND, WOOD } from './colours';
import { man } from './men';

const { ivory, gold, steel, iron } = PLASTIC;

function once<Args extends (string | number | boolean | null)[]>(
  make: (...args: Args) => Model,
): (...args: Args) => Model {
  const made = new Map<string, Model>();
  return (...args) => {
    const key = args.join();
    const model = made.get(key) ?? make(...args);
    made.set(key, model);
    return model;
  };
}

export const figure = once((look: string, side: Side) => {
  const build = lookNamed(look);
  return 'whole' in build ? WHOLES[build.whole](side) : man(build, side);
});

export const base = once((side: Side, fleeing: boolean) => [
  ...(fleeing ? [round('#ffe14d', [1.25, 1.25, 0.08], [0, 0, 0.04])] : []),
  round(fleeing ? ivory : STAND[side], [1, 1, PLATE], [0, 0, PLATE / 2]),
  box(fleeing ? STAND[side] : ivory, [0.2, 0.2, PLATE + 0.02], [0, 0.44, PLATE / 2], [0, 0, 45]),
]);

/** It flies to the east. A unit that has acted has furled it. */
export const banner = once((side: Side, rank: number, furled: boolean) => {
  const cloth = tinctureOf(rank);
  const flying = [
    box(cloth, [0.56, 0.05, 0.48], [0.31, 0, 2.34]),
    ...both((way) => box(cloth, [0.24, 0.05, 0.16], [0.7, 0, 2.34 + way * 0.16])),
    ...moved(device(side, 0.36, 0.07, PLASTIC[side]), [0.31, 0, 2.34]),
  ];
  const top = furled ? 2.05 : 2.62;
  return [
    box(WOOD, [0.06, 0.06, top], [0, 0, top / 2]),
    cone(gold, [0.13, 0.13, 0.18], [0, 0, top + 0.08]),
    ...(furled
      ? [round(cloth, [0.16, 0.16, 0.48], [0, 0, top - 0.28])]
      : moved(flying, [0, 0, 0.42], undefined, 0.84)),
  ];
});

/** A stud for each wound that he can still take, and a dark one for each that he has lost. */
export const wounds = once((left: number, most: number) => {
  const pitch = Math.min(0.26, 1.05 / most);
  return [
    box(DARK, [pitch * most + 0.05, 0.29, 0.05], [0, 0, 0]),
    ...Array.from({ length: most }, (_, index) =>
      stud(
        index < left ? '#7dff4f' : '#7a1610',
        [(index - (most - 1) / 2) * pitch, 0, 0.025],
        pitch / 0.24,
      ),
    ),
  ];
});

export const STAR: Model = [0, 72, 144, 216, 288].flatMap((turn) =>
  moved([cone(gold, [0.26, 0.16, 0.36], [0, 0, 0.18])], [0, 0, 0], [0, turn, 0]),
);

/** What is left where a figure fell. There are a few kinds, so that heaps differ. */
export const heap = once((side: Side, kind: number) => {
  const next = sequence(7919 * (kind + 1));
  return [PLASTIC[side], steel, PLASTIC[side], iron].flatMap((colour, index) => {
    const turn = (index + next()) * (Math.PI / 2);
    const loose = brick(colour, [index % 2 ? 1 : 2, 1], 0.26, [0, 0, 0]);
    return moved(
      loose,
      [0.3 * Math.cos(turn), 0.3 * Math.sin(turn), 0.03],
      [20 * next(), 0, 360 * next()],
      0.6,
    );
  });
});

/** Where each face's pips are, on a grid of 3 by 3. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** It is 1 each way about the origin, with `face` up. */
export const die = once((face: number, bright: boolean) => {
  const [north = 0, east = 0] = [1, 2, 3].filter((it) => it !== face && it !== 7 - face);
  const sides: [number, number, number][] = [
    [face, 0, 0],
    [7 - face, 180, 0],
    [north, -90, 0],
    [7 - north, 90, 0],
    [east, 0, 90],
    [7 - east, 0, -90],
  ];
  const pip = (cell: number) =>
    stud(
      bright ? DARK : steel,
      [((cell % 3) - 1) * 0.27, (Math.floor(cell / 3) - 1) * 0.27, 0.44],
      1.05,
    );
  return [
    box(bright ? '#fff6d6' : iron, [1, 1, 1], [0, 0, 0]),
    ...sides.flatMap(([number, x, y]) =>
      moved((PIPS[number - 1] ?? []).map(pip), [0, 0, 0], [x, y, 0]),
    ),
  ];
});

export const ARROW: Model = [
  box(WOOD, [0.05, 0.7, 0.05], [0, 0, 0]),
  cone(steel, [0.14, 0.14, 0.2], [0, 0.42, 0], [-90, 0, 0]),
  box(ivory, [0.16, 0.16, 0.04], [0, -0.3, 0]),
];

/** A link of a leash, a spark or a splinter. */
export const crumb = once((colour: string) => [box(colour, [1, 1, 1], [0, 0, 0])]);

/** It is 1 high, and bears a portrait. */
export const POLE: Model = [box(WOOD, [0.05, 0.05, 1], [0, 0, 0.5])];
