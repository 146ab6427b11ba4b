import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Plane,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { FigureView } from '../../api/types';
import type { Display } from '../display';
import { offset } from '../geometry';
import type { Ground } from '../ground';
import { slantOf, type Lens } from '../lens';
import { PAINTS } from '../paints';
import { awayFrom, piecesOf } from '../pieces';
import type { Batch } from './batch';
import { putLandmarks, putPieces, putPortraits, putSigns } from './cast';
import { putDrama, putLeashes } from './drama';
import type { Kit } from './kit';
import { landscapeOf, type Landscape } from './landscape';
import { Layers } from './layers';
import { Portraits, type Portrait } from './portraits';
import { actorsOf, type Moment } from './posing';

const SHADOW_PIXELS = 2048;
/** Shadows follow moving pieces at a film's pace, which spares most frames a second drawing. */
const SHADOW_MS = 42;
/** A phone's third pixel would double the work, and nobody would see it. */
const MOST_PIXEL_RATIO = 2;

/** All that moves. `pictures` are the portraits of the profiles that have one. */
export type Company = Required<
  Pick<Display, 'scene' | 'profiles' | 'ghosts' | 'lifted' | 'starred' | 'act'>
> & {
  pictures: (string | undefined)[];
  kit: Kit;
};

/** The table in three dimensions, on a canvas. It draws only when told to. */
export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #eye = new PerspectiveCamera();
  readonly #sun = new DirectionalLight('#fff4e0', 2.15);
  readonly #lamp = new DirectionalLight('#ffffff', 0.85);
  readonly #toSun: Vector3;
  readonly #edges = [
    new Plane(new Vector3(1, 0, 0)),
    new Plane(new Vector3(0, 1, 0)),
    new Plane(new Vector3(-1, 0, 0)),
    new Plane(new Vector3(0, -1, 0)),
  ];
  readonly #layers: Layers;
  readonly #portraits: Portraits;
  #land: Landscape | undefined;
  /** Which obstacles are flattened, as text. */
  #cleared: string | undefined;
  /** The portraits of those who stand still. */
  #hung: Portrait[] = [];
  #shadowedAt = 0;
  #size = '';

  /** The sun is over the left shoulder of someone who looks along `yaw`. */
  constructor(canvas: HTMLCanvasElement, yaw: number, onchange: () => void) {
    const renderer = new WebGLRenderer({ canvas, antialias: true, stencil: true });
    renderer.setClearColor('#1d222b');
    renderer.localClippingEnabled = true;
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#renderer = renderer;
    this.#toSun = new Vector3(...offset({ at: [0, 0], facing: yaw }, [-0.6, -0.35]), 1).normalize();
    this.#layers = new Layers(this.#toSun, this.#edges);
    this.#portraits = new Portraits(onchange);
    const sky = new HemisphereLight('#eef4ff', '#8a8a70', 1.3);
    sky.position.set(0, 0, 1);
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
    this.#sun.shadow.camera.up.set(0, 0, 1);
    this.#scene.matrixAutoUpdate = false;
    this.#scene.add(
      sky,
      this.#sun,
      this.#sun.target,
      this.#lamp,
      this.#portraits,
      ...this.#layers.all,
    );
  }

  build(ground: Ground, kit: Kit): void {
    const [{ width, depth }, { studded, tiled, walks, sight }] = [ground, this.#layers];
    const land = landscapeOf(ground, kit);
    [this.#land, this.#cleared] = [land, undefined];
    studded.fill(() => studded.put(land.studded));
    tiled.fill(() => tiled.put(land.tiled));
    walks.fill(() => walks.put(land.walks));
    sight.table.value.set(width, depth);
    this.#edges.forEach(
      (edge, index) => (edge.constant = 0.001 + ([0, 0, width, depth][index] ?? 0)),
    );
    const reach = Math.hypot(width, depth) / 2 + 1;
    this.#sun.target.position.set(width / 2, depth / 2, 0);
    this.#sun.position.copy(this.#sun.target.position).addScaledVector(this.#toSun, reach + 5);
    const { shadow } = this.#sun;
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 2 * reach + 10,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = (3 * reach) / SHADOW_PIXELS;
  }

  mark({ marks, ground }: Pick<Display, 'marks' | 'ground'>): void {
    this.#layers.under.show(
      marks.filter((it) => !PAINTS[it.kind].over),
      ground,
    );
    this.#layers.over.show(
      marks.filter((it) => PAINTS[it.kind].over),
      ground,
    );
  }

  /** Puts everything in its place but those who act in the beat. */
  settle(ground: Ground, company: Company): void {
    const [{ scene, profiles, lifted, act, kit }, { pieces, ghosts }] = [company, this.#layers];
    const actors = act && actorsOf(act, scene);
    const moment = {
      ground,
      kit,
      scene,
      units: scene.units.filter((it) => !actors?.has(it.id)),
      act,
      ms: 0,
    };
    const isLifted = (some: FigureView[]): boolean =>
      some.length > 0 && some.every((it) => lifted.includes(it.id));
    pieces.fill(() =>
      ghosts.fill(() => {
        this.#hung = this.#put(moment, company, (some) => (isLifted(some) ? ghosts : pieces));
        putLandmarks(pieces, moment);
        for (const { scene, opacity } of company.ghosts)
          putPieces({ ground, kit, scene, units: scene.units, act: null, ms: 0 }, profiles, () =>
            opacity < 1 ? ghosts : pieces,
          );
      }),
    );
    this.#portraits.show(this.#hung);
    this.#makeWay(company);
    this.#renderer.shadowMap.needsUpdate = true;
  }

  /** Adds the actors, at so many milliseconds into the beat. */
  perform(ground: Ground, company: Company, ms: number, lens: Lens): void {
    const [{ scene, profiles, act, kit }, { pieces }] = [company, this.#layers];
    if (!act) return;
    const actors = actorsOf(act, scene);
    const moment = {
      ground,
      kit,
      scene,
      units: scene.units.filter((it) => actors.has(it.id)),
      act,
      ms,
    };
    pieces.topUp(() => {
      this.#portraits.show([...this.#hung, ...this.#put(moment, company, () => pieces)]);
      putDrama(pieces, moment, profiles, lens);
    });
    if (Math.abs(ms - this.#shadowedAt) < SHADOW_MS) return;
    [this.#shadowedAt, this.#renderer.shadowMap.needsUpdate] = [ms, true];
  }

  draw(lens: Lens): void {
    const [{ width, height, focal, scale }, eye] = [lens, this.#eye];
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const size = [width, height, ratio].join();
    if (size !== this.#size) this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.#size = size;
    const [away, [sin, cos]] = [focal / scale, slantOf(lens)];
    eye.position.set(
      ...offset({ at: lens.centre, facing: lens.yaw }, [0, -away * sin]),
      away * cos,
    );
    eye.rotation.set(MathUtils.degToRad(lens.tilt), 0, MathUtils.degToRad(-lens.yaw), 'ZYX');
    const fov = 2 * MathUtils.radToDeg(Math.atan(height / 2 / focal));
    Object.assign(eye, { fov, aspect: width / height, near: away / 5, far: away * 12 });
    eye.updateProjectionMatrix();
    this.#lamp.position.set(...offset({ at: [0, 0], facing: lens.yaw }, [0.35, -1]), 0.25);
    [this.#layers.sight.scale.value, this.#layers.sight.focal.value] = [scale, focal];
    this.#renderer.render(this.#scene, eye);
  }

  /** With its context goes all that the graphics card holds. */
  dispose(): void {
    this.#renderer.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #put(moment: Moment, company: Company, batchFor: (some: FigureView[]) => Batch): Portrait[] {
    const [{ profiles }, { pieces }] = [company, this.#layers];
    const postures = putPieces(moment, profiles, batchFor);
    putSigns(pieces, moment, profiles, postures, company.starred);
    putLeashes(pieces, moment, profiles, postures);
    return putPortraits(pieces, moment, company.pictures, postures);
  }

  /** Flattens the trees and rocks that a piece stands in. */
  #makeWay({ scene, ghosts }: Company): void {
    const [land, { scenery }] = [this.#land, this.#layers];
    if (!land) return;
    const pieces = [scene, ...ghosts.map((it) => it.scene)].flatMap(piecesOf);
    const flat = land.obstacles.map(({ at, radius }) =>
      pieces.some((it) => awayFrom(it, at) < radius),
    );
    if (flat.join() === this.#cleared) return;
    this.#cleared = flat.join();
    scenery.fill(() => {
      scenery.put(land.built);
      land.obstacles.forEach((it, index) => scenery.put(flat[index] ? it.flattened : it.standing));
    });
  }
}
