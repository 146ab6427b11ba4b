// Marks as triangles. A stroke is widened on the graphics card, so a zoom works nothing out anew.
import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  ShapeUtils,
  Vector2,
  type ShaderMaterialParameters,
} from 'three';
import { distance, minus, type Point } from '../geometry';
import type { Ground } from '../ground';
import type { Mark } from '../marks';
import { PAINTS } from '../paints';

/** A corner's numbers: where it is, its push in pixels, its colour, its place in the dashes, and whether it is on a wall. */
const LAYOUT = { position: 3, push: 2, paint: 4, dashes: 3, raised: 1 };
const STRIDE = Object.values(LAYOUT).reduce((sum, it) => sum + it);

const VERTEX = `
attribute vec2 push;
attribute vec4 paint;
attribute vec3 dashes;
attribute float raised;
uniform float scale, focal, faint;
varying vec4 vPaint;
varying vec3 vDashes;
varying vec2 vSpot;
void main() {
  float inchesAPixel = -(modelViewMatrix * vec4(position, 1.)).z / focal;
  vSpot = position.xy + push * inchesAPixel;
  vPaint = vec4(paint.rgb, paint.a * max(faint, raised));
  vDashes = vec3(dashes.x * scale, dashes.yz);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(vSpot, position.z, 1.);
}`;

const FRAGMENT = `
uniform vec2 table;
uniform float beyond;
varying vec4 vPaint;
varying vec3 vDashes;
varying vec2 vSpot;
void main() {
  vec2 outside = abs(vSpot - table / 2.) - table / 2.;
  if (max(outside.x, outside.y) > beyond || mod(vDashes.x, vDashes.z) > vDashes.y) discard;
  gl_FragColor = vPaint;
}`;

/** Blends, and yet is drawn in its turn among what is opaque. */
export const BLENDED = {
  blending: CustomBlending,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
};

export interface Sight {
  scale: { value: number };
  focal: { value: number };
  table: { value: Vector2 };
}

/** `faint` thins what is not on a wall, and `beyond` is how far past the table's edge it paints. */
export function ink(
  sight: Sight,
  faint: number,
  beyond: number,
  more: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { ...sight, faint: { value: faint }, beyond: { value: beyond } },
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
    ...BLENDED,
    ...more,
  });
}

function channels(hex: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(hex.slice(at, at + 2) || 'ff', 16) / 255);
}

function levelOf({ on }: Mark, ground: Ground): (point: Point) => number {
  if (!on) return (point) => ground.riseAt(point);
  const [from, to = from] = on;
  const [first, last, [x, y]] = [ground.heightAt(from), ground.heightAt(to), minus(to, from)];
  return (point) => {
    const along = ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y || 1);
    return first + (last - first) * Math.max(0, Math.min(along, 1));
  };
}

/** Which way, and how far for a stroke 2 wide, each point of a line is pushed to its left. */
function mitres(points: Point[], open: boolean): Point[] {
  const leftOf = (from?: Point, to?: Point): Point => {
    const length = from && to && distance(from, to);
    return length ? [(from[1] - to[1]) / length, (to[0] - from[0]) / length] : [0, 0];
  };
  const at = (index: number): Point | undefined =>
    open ? points[index] : points.at(index % points.length);
  return points.map((point, index) => {
    const [before, after] = [leftOf(at(index - 1), point), leftOf(point, at(index + 1))];
    const [x, y] = [before[0] + after[0], before[1] + after[1]];
    const spread = Math.max(0.5, 1 + before[0] * after[0] + before[1] * after[1]);
    return [x / spread, y / spread];
  });
}

function cornersOf(mark: Mark, ground: Ground): Float32Array {
  const { fill, stroke, width = 1, dash = [1, 0], lift = 0 } = PAINTS[mark.kind];
  const [level, raised] = [
    levelOf(mark, ground),
    Number(!!mark.on?.some((it) => ground.isWall(it))),
  ];
  const points = mark.outlines.reduce((sum, it) => sum + it.length, 0);
  const numbers = new Float32Array(points * ((fill ? 3 : 0) + (stroke ? 6 : 0)) * STRIDE);
  let filled = 0;
  /** Gives a way to write any corner of an outline, in a colour. */
  const pen = (outline: Point[], colour: string) => {
    const rows = outline.map((it) => Float32Array.of(it[0], it[1], level(it) + lift + 0.03));
    const paint = Float32Array.of(0, 0, ...channels(colour), 0, dash[0], dash[0] + dash[1], raised);
    return (index: number, right = 0, ahead = 0, along = 0): void => {
      paint[0] = right;
      paint[1] = ahead;
      paint[6] = along;
      numbers.set(rows[index] ?? [], filled);
      numbers.set(paint, filled + 3);
      filled += STRIDE;
    };
  };
  for (const outline of mark.outlines) {
    if (fill) {
      const [corner, contour] = [
        pen(outline, fill),
        outline.map((it) => new Vector2(it[0], it[1])),
      ];
      for (const triangle of ShapeUtils.triangulateShape(contour, []))
        for (const index of triangle) corner(index);
    }
    if (!stroke) continue;
    // A little wider than on the flat table, since the slant thins it.
    const [corner, pushes, half] = [
      pen(outline, stroke),
      mitres(outline, !!mark.open),
      0.58 * width,
    ];
    const edge = (index: number, push: number, along: number): void =>
      corner(index, (pushes[index]?.[0] ?? 0) * push, (pushes[index]?.[1] ?? 0) * push, along);
    let along = 0;
    for (let from = 0; from < outline.length - (mark.open ? 1 : 0); from++) {
      const [to, start] = [(from + 1) % outline.length, along];
      along += distance(outline[from] ?? [0, 0], outline[to] ?? [0, 0]);
      edge(from, half, start);
      edge(from, -half, start);
      edge(to, half, along);
      edge(to, half, along);
      edge(to, -half, along);
      edge(from, -half, start);
    }
  }
  return numbers.subarray(0, filled);
}

export class Markings extends BufferGeometry {
  #buffer = new InterleavedBuffer(new Float32Array(0), STRIDE);
  #made = new WeakMap<Mark, Float32Array>();
  #ground: Ground | undefined;

  show(marks: Mark[], ground: Ground): void {
    if (ground !== this.#ground) [this.#ground, this.#made] = [ground, new WeakMap()];
    const all = marks.map((mark) => {
      const corners = this.#made.get(mark) ?? cornersOf(mark, ground);
      this.#made.set(mark, corners);
      return corners;
    });
    const length = all.reduce((sum, it) => sum + it.length, 0);
    if (length >= this.#buffer.array.length) this.#grow(2 * length + 1024 * STRIDE);
    all.reduce((at, corners) => (this.#buffer.array.set(corners, at), at + corners.length), 0);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, length || STRIDE);
    this.#buffer.needsUpdate = true;
    this.setDrawRange(0, length / STRIDE);
  }

  #grow(length: number): void {
    this.dispose();
    this.#buffer = new InterleavedBuffer(new Float32Array(length), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      this.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
  }
}
