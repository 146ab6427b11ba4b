import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import { local, minus, offset, plus, shortTurn, type Point } from './geometry';
import { scaleAt, scalesToFit, slantOf, toScreen, toTable, type Lens } from './lens';

/** Inches of frame shown around the table. */
const MARGIN = 0.45;
const HEADROOM = 2.5;
const MOST_PIXELS_AN_INCH = 170;
/** Below this a figure is too small for a finger, so a small screen starts on part of the table. */
const COMFORTABLE_PIXELS_AN_INCH = 20;
const BEARABLE_PIXELS_AN_INCH = 15;
/** A slanted table takes less of the screen, and so starts nearer. */
const NEARER = 1.2;
/** From here, a wall hides less ground than half a tray. */
const USUAL_TILT = 44;
/** Any lower, and the horizon would be in view. */
const MOST_TILT = 68;
/** In lengths of the view's longer side. */
const FOCAL = 1.9;
const GLIDE_MS = 380;

interface Wish {
  centre: Point;
  scale?: number | undefined;
  yaw: number;
  tilt: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Which part of the table is on screen, and from where it is seen. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Whether the table is in three dimensions. The flat one is seen from above, with north up. */
  solid = $state(false);
  readonly #table: Point;
  /** The yaw of one who sits at his own side. */
  readonly ownYaw: number;
  #wish: Wish;
  #left = $state.raw<Lens | null>(null);
  readonly #way = new Tween(1, { easing: cubicInOut });

  /** Where it is going: the wish, kept to the table. */
  readonly lens = $derived.by((): Lens => {
    const [[width, depth], wish, { solid }] = [this.#table, this.#wish, this];
    const view = {
      width: this.width,
      height: this.height,
      centre: [width / 2, depth / 2] as Point,
      yaw: solid ? wish.yaw : 0,
      tilt: solid ? wish.tilt : 0,
      focal: solid ? FOCAL * Math.max(this.width, this.height) : Infinity,
    };
    const fits = scalesToFit(view, cornersAround([[0, 0], this.#table], MARGIN));
    const whole = Math.min(...fits);
    const start =
      within(Math.max(...fits), BEARABLE_PIXELS_AN_INCH, COMFORTABLE_PIXELS_AN_INCH) *
      (solid ? NEARER : 1);
    const usual = whole > BEARABLE_PIXELS_AN_INCH ? whole : start;
    const scale = Math.max(whole, Math.min(wish.scale ?? usual, MOST_PIXELS_AN_INCH));
    return { ...view, scale, centre: keptToTable({ ...view, scale }, wish.centre) };
  });

  /** Where it is on the way there. Only the solid table follows this; its labels wait. */
  readonly passing = $derived.by((): Lens => {
    const [from, to, part] = [this.#left, this.lens, this.#way.current];
    if (!from || part === 1 || !this.solid) return to;
    const mix = (a: number, b: number): number => a + (b - a) * part;
    return {
      ...to,
      centre: [mix(from.centre[0], to.centre[0]), mix(from.centre[1], to.centre[1])],
      scale: mix(from.scale, to.scale),
      yaw: mix(from.yaw, from.yaw + shortTurn(from.yaw, to.yaw)),
      tilt: mix(from.tilt, to.tilt),
    };
  });

  readonly moving = $derived(this.#way.current < 1);

  constructor(table: Point, ownYaw = 0) {
    [this.#table, this.ownYaw] = [table, ownYaw];
    const centre: Point = [table[0] / 2, table[1] / 2];
    this.#wish = $state.raw({ centre, yaw: ownYaw, tilt: USUAL_TILT });
  }

  /** Pixels to the inch, in the middle of the view. */
  get scale(): number {
    return this.lens.scale;
  }

  get centre(): Point {
    return this.lens.centre;
  }

  /** Whether figures are so small that a long label would hide several. */
  get distant(): boolean {
    return this.scale <= NEARER * COMFORTABLE_PIXELS_AN_INCH;
  }

  /** Of the flat table. */
  get viewBox(): string {
    const [[x, y], across, up] = [this.centre, this.width / this.scale, this.height / this.scale];
    return `${x - across / 2} ${-y - up / 2} ${across} ${up}`;
  }

  toScreen(point: Point): Point {
    return toScreen(this.lens, point);
  }

  /** The way along the table's sides that is nearest to a way on the screen: right, and up. */
  wayOf(onScreen: Point): Point {
    const way = offset({ at: [0, 0], facing: 90 * Math.round(this.lens.yaw / 90) }, onScreen);
    return [Math.round(way[0]), Math.round(way[1])];
  }

  /** Drags the spot that is under a pixel by so many more. */
  pan(by: Point, from: Point = [this.width / 2, this.height / 2]): void {
    const goal = this.lens;
    const shift = minus(toTable(goal, from), toTable(goal, plus(from, by)));
    this.#jump({ centre: plus(goal.centre, shift) });
  }

  /** Keeps what is under a pixel where it is. */
  zoom(factor: number, around: Point = [this.width / 2, this.height / 2]): void {
    const held = toTable(this.lens, around);
    this.#jump({ scale: this.lens.scale * factor });
    const now = toScreen(this.lens, held);
    this.pan(minus(around, now), now);
  }

  /** Walks round the table and stoops to it, by so many degrees. */
  orbit(round: number, lower: number): void {
    if (!this.solid) return;
    const { yaw, tilt, scale, centre } = this.lens;
    this.#jump({ yaw: yaw + round, tilt: within(tilt + lower, 0, MOST_TILT), scale, centre });
  }

  lookFromOwnSide(): void {
    this.#glide({ yaw: this.ownYaw, tilt: USUAL_TILT, scale: undefined });
  }

  lookDown(): void {
    this.#glide({ yaw: this.ownYaw, tilt: 0, scale: undefined });
  }

  showAll(): void {
    this.#glide({ scale: 0 });
  }

  /** Brings some points into view, zooming out if it must. */
  frame(points: Point[], around = 2.5): void {
    if (points.length === 0) return;
    const corners = cornersAround(points, around);
    if (corners.every((it) => this.#sees(it))) return;
    const [[west, south], , [east, north]] = corners;
    const centre: Point = [(west + east) / 2, (south + north) / 2];
    const fit = Math.min(...scalesToFit({ ...this.lens, centre }, corners));
    this.#glide(fit < this.lens.scale ? { centre, scale: fit } : { centre });
  }

  /** Centres on a point, across or up the screen, unless so many inches around it are in view. */
  reveal(point: Point, around = 2): void {
    const goal = this.lens;
    const [x, y] = toScreen(goal, point);
    const [across, up] = [around * goal.scale, around * goal.scale * slantOf(goal)[1]];
    const isWide = Math.abs(x - goal.width / 2) + across > goal.width / 2;
    const isHigh = Math.abs(y - goal.height / 2) + up > goal.height / 2;
    if (!isWide && !isHigh) return;
    const seat = { at: goal.centre, facing: goal.yaw };
    const [right, ahead] = local(seat, point);
    this.#glide({ centre: offset(seat, [isWide ? right : 0, isHigh ? ahead : 0]) });
  }

  #sees(point: Point): boolean {
    const [x, y] = toScreen(this.lens, point);
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  #jump(change: Partial<Wish>): void {
    this.#wish = { ...this.#wish, ...change };
    if (this.moving) void this.#way.set(1, { duration: 0 });
  }

  /** The flat table always jumps, since it repaints every stud at each step. */
  #glide(change: Partial<Wish>): void {
    const [left, before] = [this.passing, JSON.stringify(this.lens)];
    this.#wish = { ...this.#wish, ...change };
    if (!this.solid || prefersReducedMotion.current || JSON.stringify(this.lens) === before) return;
    this.#left = left;
    void this.#way.set(0, { duration: 0 });
    void this.#way.set(1, { duration: GLIDE_MS });
  }
}

/** The nearest centre from which no more is seen beyond the table than must be. `lens` is on its middle. */
function keptToTable(lens: Lens, wanted: Point): Point {
  const [middle, [sin, cos]] = [{ at: lens.centre, facing: lens.yaw }, slantOf(lens)];
  const corners = cornersAround([[0, 0], plus(lens.centre, lens.centre)], MARGIN).map((it) =>
    local(middle, it),
  );
  const [wide = 0, deep = 0] = ([0, 1] as const).map((axis) =>
    Math.max(...corners.map((it) => it[axis])),
  );
  const aheadAt = (y: number): number => local(middle, toTable(lens, [0, y]))[1];
  const between = (value: number, least: number, most: number): number =>
    least > most ? within(0, most, least) : within(value, least, most);
  const [wantedRight, wantedAhead] = local(middle, wanted);
  // Those at the far edge stand up beyond it.
  const farthest = deep + (HEADROOM * sin) / cos - aheadAt(0);
  const ahead = between(wantedAhead, -deep - aheadAt(lens.height), Math.min(deep, farthest));
  const nearest = offset(middle, [0, Math.max(aheadAt(lens.height), -deep - ahead)]);
  const play = wide - lens.width / 2 / scaleAt(lens, nearest);
  const [x, y] = offset(middle, [between(wantedRight, -play, play), ahead]);
  return [within(x, 0, 2 * lens.centre[0]), within(y, 0, 2 * lens.centre[1])];
}

/** Of the rectangle round some points, from its south-west one. */
function cornersAround(points: Point[], margin: number): [Point, Point, Point, Point] {
  const span = (axis: 0 | 1): Point => {
    const along = points.map((point) => point[axis]);
    return [Math.min(...along) - margin, Math.max(...along) + margin];
  };
  const [[west, east], [south, north]] = [span(0), span(1)];
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
}
