import {
  BoxGeometry,
  BufferAttribute,
  ConeGeometry,
  CylinderGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  type BufferGeometry,
  type Color,
  type Material,
} from 'three';
import type { Model, Shape } from './parts';

/** One drawing of all the parts in a batch. */
export interface Pass {
  material: Material;
  order: number;
  casts?: boolean;
}

const SHAPES: Record<Shape, () => BufferGeometry> = {
  box: () => new BoxGeometry(),
  round: () => new CylinderGeometry(0.5, 0.5, 1, 16).rotateX(Math.PI / 2),
  cone: () => new ConeGeometry(0.5, 1, 8).rotateX(Math.PI / 2),
  stud() {
    // Its underside comes last, and is never seen.
    const geometry = new CylinderGeometry(0.5, 0.5, 1, 8).rotateX(Math.PI / 2);
    geometry.setDrawRange(0, 8 * 9);
    return geometry;
  },
};

/** All the parts of one shape. */
class Pile {
  readonly meshes: InstancedMesh[];
  count = 0;
  /** How many of them stay from frame to frame. */
  kept = 0;
  #matrices = new InstancedBufferAttribute(new Float32Array(0), 16);
  #colours = new InstancedBufferAttribute(new Float32Array(0), 3);

  constructor(shape: Shape, passes: Pass[]) {
    const geometry = SHAPES[shape]();
    const boxy = new Float32Array(geometry.getAttribute('position').count).fill(
      Number(shape === 'box'),
    );
    geometry.setAttribute('boxy', new BufferAttribute(boxy, 1));
    this.meshes = passes.map(({ material, order, casts = false }) =>
      Object.assign(new InstancedMesh(geometry, material, 0), {
        renderOrder: order,
        castShadow: casts && shape !== 'stud',
        receiveShadow: true,
        frustumCulled: false,
        matrixAutoUpdate: false,
      }),
    );
  }

  add(matrix: Matrix4, colour: Color): void {
    if (this.count === this.#matrices.count) this.#grow();
    matrix.toArray(this.#matrices.array, 16 * this.count);
    colour.toArray(this.#colours.array, 3 * this.count++);
  }

  send(from: number): void {
    for (const mesh of this.meshes) [mesh.count, mesh.visible] = [this.count, this.count > 0];
    for (const numbers of [this.#matrices, this.#colours]) {
      if (from === this.count) continue;
      numbers.addUpdateRange(from * numbers.itemSize, (this.count - from) * numbers.itemSize);
      numbers.needsUpdate = true;
    }
  }

  #grow(): void {
    const larger = ({ array, itemSize }: InstancedBufferAttribute): InstancedBufferAttribute => {
      const numbers = new Float32Array(2 * array.length + 256 * itemSize);
      numbers.set(array);
      return new InstancedBufferAttribute(numbers, itemSize).setUsage(DynamicDrawUsage);
    };
    [this.#matrices, this.#colours] = [larger(this.#matrices), larger(this.#colours)];
    for (const mesh of this.meshes) {
      mesh.dispose();
      [mesh.instanceMatrix, mesh.instanceColor] = [this.#matrices, this.#colours];
    }
  }
}

const product = new Matrix4();

/** Any number of parts, in a draw call to each shape and pass. */
export class Batch extends Group {
  readonly #passes: Pass[];
  readonly #piles: Partial<Record<Shape, Pile>> = {};

  constructor(...passes: Pass[]) {
    super();
    this.#passes = passes;
    this.matrixAutoUpdate = false;
  }

  fill(draw: () => void): void {
    for (const pile of Object.values(this.#piles)) pile.kept = 0;
    this.topUp(draw);
    for (const pile of Object.values(this.#piles)) pile.kept = pile.count;
  }

  /** Keeps what it was filled with, and replaces what was last added to that. */
  topUp(draw: () => void): void {
    for (const pile of Object.values(this.#piles)) pile.count = pile.kept;
    draw();
    for (const pile of Object.values(this.#piles)) pile.send(pile.kept);
  }

  put(model: Model, at?: Matrix4): void {
    for (const { shape, matrix, colour } of model)
      this.putPart(shape, at ? product.multiplyMatrices(at, matrix) : matrix, colour);
  }

  putPart(shape: Shape, matrix: Matrix4, colour: Color): void {
    (this.#piles[shape] ??= this.#pile(shape)).add(matrix, colour);
  }

  #pile(shape: Shape): Pile {
    const pile = new Pile(shape, this.#passes);
    this.add(...pile.meshes);
    return pile;
  }
}
