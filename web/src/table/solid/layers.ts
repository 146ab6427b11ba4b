// What is drawn, and in which order. The stencil lets pieces and marks show through walls and trees.
import {
  AlwaysStencilFunc,
  EqualStencilFunc,
  Mesh,
  ReplaceStencilOp,
  Vector2,
  type Material,
  type Object3D,
  type Plane,
  type Vector3,
} from 'three';
import { Batch } from './batch';
import { BLENDED, ink, Markings } from './markings';
import { plastic, type Finish } from './plastic';

/** What a pixel shows so far, if it is not bare ground. */
const [PIECE, SCENERY] = [1, 2];
const stencil = (stencilRef: number) => ({
  stencilWrite: true,
  stencilRef,
  stencilFunc: EqualStencilFunc,
});

export class Layers {
  readonly sight = { scale: { value: 1 }, focal: { value: 1 }, table: { value: new Vector2() } };
  readonly studded: Batch;
  readonly tiled: Batch;
  readonly pieces: Batch;
  readonly scenery: Batch;
  readonly walks: Batch;
  readonly ghosts: Batch;
  readonly under = new Markings();
  readonly over = new Markings();
  readonly all: Object3D[];

  /** Roads and areas end at the `edges`. */
  constructor(sun: Vector3, edges: Plane[]) {
    const marks = (geometry: Markings, renderOrder: number, material: Material): Mesh =>
      Object.assign(new Mesh(geometry, material), { renderOrder, frustumCulled: false });
    const claiming = { stencilZPass: ReplaceStencilOp };
    this.studded = new Batch({
      order: 0,
      material: plastic('studded', sun, { clippingPlanes: edges, specular: '#101010' }),
    });
    this.tiled = new Batch({
      order: 0,
      material: plastic('tiled', sun, { clippingPlanes: edges }),
    });
    this.pieces = new Batch({
      order: 2,
      casts: true,
      material: plastic('smooth', sun, {
        ...stencil(PIECE),
        ...claiming,
        stencilFunc: AlwaysStencilFunc,
      }),
    });
    const seeThrough = { order: 4, material: plastic('see-through', sun, stencil(PIECE)) };
    const standing = (finish: Finish): Batch => {
      const material = plastic(finish, sun, {
        ...stencil(SCENERY),
        ...claiming,
        stencilFuncMask: PIECE,
      });
      return new Batch({ order: 3, casts: true, material }, seeThrough);
    };
    [this.scenery, this.walks] = [standing('smooth'), standing('studded')];
    // Its depth goes first, so that a ghost does not show his own insides.
    this.ghosts = new Batch(
      { order: 6, material: plastic('smooth', sun, { colorWrite: false }) },
      { order: 7, material: plastic('smooth', sun, { ...BLENDED, opacity: 0.55 }) },
    );
    this.all = [
      this.studded,
      this.tiled,
      marks(this.under, 1, ink(this.sight, 1, 0.4)),
      this.pieces,
      this.scenery,
      this.walks,
      marks(this.under, 5, ink(this.sight, 0.5, 0.4, stencil(SCENERY))),
      this.ghosts,
      marks(this.over, 8, ink(this.sight, 1, 1e6, { transparent: true, forceSinglePass: true })),
    ];
  }
}
