// Trays, flags, walls and gates. They are the game's own models, which the starter kit shows how to build.
import { post } from '../../api/http';
import type { Brick, BrickColour, BrickModel, Outlines, Side, TableModels } from '../../api/types';
import type { Extent } from '../../art/terrain/extent';
import type { Feature, Ground } from '../ground';
import { device } from './models/arms';
import { PLASTIC, STAND } from './models/colours';
import { box, moved, PLATE, round, stud, STUD, type Model } from './parts';

/** Real bricks of one colour differ a little, which lets the eye find their joints. */
const PAINTS: Partial<Record<BrickColour, string[]>> = {
  red: [STAND.red],
  blue: [STAND.blue],
  white: [PLASTIC.ivory],
  yellow: [PLASTIC.gold],
  'light-grey': ['#a4a9b0', '#b4b8bd', '#9ba0a8', '#aeb0ad'],
  'dark-grey': ['#7c828c', '#858b94'],
  black: [PLASTIC.iron],
  brown: ['#8a5324', '#a3672f', '#965d29'],
};

const paintOf = ({ colour, at: [x, y, z] }: Brick): string => {
  const paints = PAINTS[colour] ?? [];
  return paints[(x * 7 + y * 5 + z + (x >> 2)) % paints.length] ?? PLASTIC.pelt;
};

function cellsOf({ at: [x, y], size: [wide, deep] }: Brick): [number, number][] {
  return Array.from({ length: wide * deep }, (_, it) => [
    x + (it % wide),
    y + Math.floor(it / wide),
  ]);
}

interface Drawing {
  /** Half its length and half its depth, if it is stretched to an outline. */
  half?: [number, number];
  paint?: (brick: Brick) => string;
  studs?: boolean;
}

/** Some of a model's bricks, about its middle. Studs that a brick of `all` covers are left off. */
function drawn({ size, pieces: all }: BrickModel, some: Brick[], how: Drawing = {}): Model {
  const {
    half = [(size[0] * STUD) / 2, (size[1] * STUD) / 2],
    paint = paintOf,
    studs = true,
  } = how;
  const [across, along] = [(2 * half[0]) / size[0], (2 * half[1]) / size[1]];
  const spot = (x: number, y: number): [number, number] => [
    x * across - half[0],
    y * along - half[1],
  ];
  const covered = new Set(all.flatMap((it) => cellsOf(it).map((cell) => `${cell},${it.at[2]}`)));
  return some.flatMap((brick) => {
    const [[x, y, z], [wide, deep, high], colour] = [brick.at, brick.size, paint(brick)];
    const bare = cellsOf(brick).filter((it) => studs && !covered.has(`${it},${z + high}`));
    return [
      (brick.round ? round : box)(
        colour,
        [wide * across, deep * along, high * PLATE],
        [...spot(x + wide / 2, y + deep / 2), (z + high / 2) * PLATE],
      ),
      ...bare.map(([x, y]) => stud(colour, [...spot(x + 0.5, y + 0.5), (z + high) * PLATE])),
    ];
  });
}

/** Masonry is built along x, and turned if its outline is longer along y. */
function lengthwise({ x, y }: Extent, make: (half: [number, number]) => Model): Model {
  return moved(make([Math.max(x, y), Math.min(x, y)]), [0, 0, 0], [0, 0, y > x ? 90 : 0]);
}

export function outlinesOf({ walls, features }: Ground): Outlines {
  const sizeOf = ({ extent }: { extent: Extent }): [number, number] => [2 * extent.x, 2 * extent.y];
  return { walls: walls.map(sizeOf), gates: features.filter(isGate).map(sizeOf) };
}

export const isGate = (feature: Feature): boolean => feature.look === 'gate';

export class Kit {
  readonly trays: Record<Side, Model>;
  readonly flags: Record<Side | 'nobody', Model>;
  readonly #models: TableModels;

  static async of(outlines: Outlines): Promise<Kit> {
    return new Kit(await post('kit/models', outlines));
  }

  constructor(models: TableModels) {
    this.#models = models;
    const [red, blue] = models.trays;
    this.trays = { red: drawn(red, red.pieces), blue: drawn(blue, blue.pieces) };
    this.flags = { nobody: this.#flag(), red: this.#flag('red'), blue: this.#flag('blue') };
  }

  /** Its floor of plates is apart, since those get their studs painted on. */
  wall(index: number, extent: Extent): { faces: Model; walk: Model } {
    const model = this.#models.walls[index] ?? { size: [1, 1], pieces: [] };
    const part = (isFloor: boolean): Model => {
      const some = model.pieces.filter((it) => (it.size[2] === 1) === isFloor);
      return lengthwise(extent, (half) => drawn(model, some, { half, studs: !isFloor }));
    };
    return { faces: part(false), walk: part(true) };
  }

  /** Shut, with its upper courses knocked off, swung open, or flat on the ground. */
  gate(index: number, { extent, open, damage }: Feature): Model {
    const model = this.#models.gates[index] ?? { size: [1, 1], pieces: [] };
    const isLeaf = (it: Brick): boolean => it.size[1] === 1;
    const tallest = Math.max(...model.pieces.filter(isLeaf).map((it) => it.at[2]));
    const isLeft = (it: Brick): boolean =>
      !isLeaf(it) || damage >= 1 || it.at[2] <= (1 - damage) * tallest;
    const left = { ...model, pieces: model.pieces.filter(isLeft) };
    return lengthwise(extent, ([long]) => {
      const draw = (some: Brick[]): Model => drawn(left, some, { half: [long, STUD] });
      const leaf = (way: number): Model => {
        const hinge = way * long * (1 - 4 / model.size[0]);
        const own = left.pieces.filter(
          (it) => isLeaf(it) && 2 * it.at[0] + it.size[0] > model.size[0] === way > 0,
        );
        const turn: [number, number, number] =
          damage >= 1 ? [-88, 0, way * 12] : [0, 0, open ? way * -84 : 0];
        return moved(moved(draw(own), [-hinge, 0, 0]), [hinge, 0, damage >= 1 ? -0.2 : 0], turn);
      };
      return [...draw(left.pieces.filter((it) => !isLeaf(it))), ...leaf(-1), ...leaf(1)];
    });
  }

  /** Its cloth is its holder's. It is sunk a little, so that a tray over its foot hides that. */
  #flag(holder?: Side): Model {
    const { flag } = this.#models;
    const isCloth = (it: Brick): boolean => it.colour === 'yellow' && it.at[2] > 0;
    const paint = (it: Brick): string => (holder && isCloth(it) ? PLASTIC[holder] : paintOf(it));
    const top = Math.max(...flag.pieces.filter(isCloth).map((it) => it.at[2]));
    const badge = holder
      ? moved(device(holder, 0.52, STUD + 0.02), [STUD / 2, -STUD / 2, top * PLATE])
      : [];
    return moved([...drawn(flag, flag.pieces, { paint }), ...badge], [STUD / 2, STUD / 2, -0.05]);
  }
}
