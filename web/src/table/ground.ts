import type { Field, GateView, LoreView, Pose, Slab, TerrainLook } from '../api/types';
import { extentOf, terraceInset, TERRACES, type Extent } from '../art/terrain/extent';
import { local, type Point } from './geometry';

/** In inches, as built: three bricks and a plate. The rules know only whether a stand is on a wall. */
export const WALL_HEIGHT = 4 / 3;
export const TERRACE_HEIGHT = 0.2;

/** A wall, a road or an area, turned as little as its shape allows, so that shadows fall one way. */
export interface Patch extends Pose {
  extent: Extent;
}

export interface Feature extends Patch {
  look: TerrainLook;
  /** Whether it has been opened or broken, and so does nothing. */
  open: boolean;
  /** The share of its wounds that it has lost: 1 once it is broken. */
  damage: number;
}

function upright({ at, facing }: Pose, { x, y, round }: Extent): Patch {
  const quarters = Math.round(facing / 90);
  const extent = quarters % 2 ? { x: y, y: x, round } : { x, y, round };
  return { at, facing: round ? 0 : facing - 90 * quarters, extent };
}

export function patchOf(slab: Slab): Patch {
  return upright(slab, extentOf({ ...slab, radius: null }));
}

/** How far inside a patch a point is; less than zero outside it. */
export function depthIn(patch: Patch, point: Point): number {
  const [[right, ahead], { x, y, round }] = [local(patch, point), patch.extent];
  return round ? x - Math.hypot(right, ahead) : Math.min(x - Math.abs(right), y - Math.abs(ahead));
}

export function looksOf({ terrain }: LoreView): Record<string, TerrainLook> {
  return Object.fromEntries(terrain.map((it) => [it.words.key, it.look]));
}

/** The table and all that keeps its place on it, for either view to draw. */
export class Ground {
  readonly width: number;
  readonly depth: number;
  readonly roads: Patch[];
  readonly walls: Patch[];
  /** By the areas' ids. */
  readonly features: Feature[];
  readonly flags: Point[];

  /** `looks` says how each kind of area is drawn. A gate that is not listed is shut and whole. */
  constructor(
    field: Field,
    looks: Record<string, TerrainLook> = { wood: 'wood' },
    gates: GateView[] = [],
  ) {
    [this.width, this.depth, this.flags] = [field.width, field.depth, field.objectives];
    [this.roads, this.walls] = [field.roads.map(patchOf), field.walls.map(patchOf)];
    this.features = field.areas.map((area, id) => {
      const gate = gates.find((it) => it.area === id);
      return {
        ...upright(area, extentOf(area)),
        look: (Object.hasOwn(looks, area.kind) && looks[area.kind]) || 'rough',
        open: gate?.open ?? false,
        damage: gate ? 1 - gate.wounds / gate.most : 0,
      };
    });
  }

  /** The ids of the areas that a point lies in, or misses by no more than `within`. */
  areasAt(point: Point, within = 0): number[] {
    return this.features.flatMap((it, id) => (depthIn(it, point) >= -within ? [id] : []));
  }

  isWall(point: Point): boolean {
    return this.walls.some((it) => depthIn(it, point) >= 0);
  }

  /** Of the hills and shrines, with no regard to walls. */
  riseAt(point: Point): number {
    let tiers = 0;
    for (const it of this.features) {
      const most = it.open ? 0 : it.look === 'hill' ? TERRACES : it.look === 'shrine' ? 1 : 0;
      const depth = most && depthIn(it, point);
      if (depth > 0)
        tiers = Math.max(tiers, Math.min(most, Math.ceil(depth / terraceInset(it.extent))));
    }
    return tiers * TERRACE_HEIGHT;
  }

  heightAt(point: Point): number {
    return this.isWall(point) ? WALL_HEIGHT : this.riseAt(point);
  }
}
