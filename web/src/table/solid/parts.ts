// Everything solid is made of four shapes. A model's x is to its right, y ahead and z up, in inches.
import { Color, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

export type Shape = 'box' | 'round' | 'cone' | 'stud';
export type Triple = [number, number, number];
export type Limb = 'right' | 'left' | 'stride' | 'other-stride';

export interface Part {
  shape: Shape;
  colour: Color;
  /** Takes the shape, which is 1 each way about the origin, to its place. */
  matrix: Matrix4;
  /** The limb that it swings with, about a line from left to right through `pivot`. */
  swing: { limb: Limb; pivot: Vector3; gain: number } | null;
  /** Whether a fugitive has thrown it away. */
  held: boolean;
}

export type Model = Part[];

const colours = new Map<string, Color>();

export function colourOf(hex: string): Color {
  const colour = colours.get(hex) ?? new Color(hex);
  colours.set(hex, colour);
  return colour;
}

/** `turn` is in degrees about x, then y, then z. */
export function placing(at: Triple, turn: Triple = [0, 0, 0], size: Triple = [1, 1, 1]): Matrix4 {
  const [x, y, z] = turn.map(MathUtils.degToRad);
  const rotation = new Quaternion().setFromEuler(new Euler(x, y, z, 'ZYX'));
  return new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size));
}

const maker =
  (shape: Shape) =>
  (colour: string, size: Triple, centre: Triple, turn?: Triple): Part => ({
    shape,
    colour: colourOf(colour),
    matrix: placing(centre, turn, size),
    swing: null,
    held: false,
  });

export const [box, round, cone] = [maker('box'), maker('round'), maker('cone')];

export const STUD = 1 / 3;
export const PLATE = 0.4 * STUD;

export function stud(colour: string, [x, y, floor]: Triple, size = 1): Part {
  return maker('stud')(colour, [0.2 * size, 0.2 * size, 0.07 * size], [x, y, floor + 0.035 * size]);
}

/** So many studs each way, with its underside at `floor`. Studs that `isCovered` are left off. */
export function brick(
  colour: string,
  [wide, deep]: [number, number],
  height: number,
  [x, y, floor]: Triple,
  isCovered: (x: number, y: number) => boolean = () => false,
): Model {
  const along = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * STUD);
  const spots = along(wide).flatMap((right) => along(deep).map((ahead) => [right, ahead] as const));
  return [
    box(colour, [wide * STUD, deep * STUD, height], [x, y, floor + height / 2]),
    ...spots
      .filter((it) => !isCovered(...it))
      .map(([right, ahead]) => stud(colour, [x + right, y + ahead, floor + height])),
  ];
}

export function moved(model: Model, by: Triple, turn?: Triple, scale = 1): Model {
  const matrix = placing(by, turn, [scale, scale, scale]);
  return model.map(({ shape, colour, matrix: own, swing, held }) => ({
    shape,
    colour,
    matrix: matrix.clone().multiply(own),
    swing: swing && { ...swing, pivot: swing.pivot.clone().applyMatrix4(matrix) },
    held,
  }));
}

/** What is made for the right, with 1, and for the left, with -1. */
export function both(make: (way: 1 | -1) => Part | Model): Model {
  return [make(1), make(-1)].flat();
}

export function limb(name: Limb, pivot: Triple, model: Model, gain = 1): Model {
  return model.map((part) => ({
    ...part,
    swing: { limb: name, pivot: new Vector3(...pivot), gain },
  }));
}

export function held(model: Model): Model {
  return model.map((part) => ({ ...part, held: true }));
}
