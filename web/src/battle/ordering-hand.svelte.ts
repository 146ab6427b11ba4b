import type { Brief, FigureView, Pose, StandId, Target } from '../api/types';
import {
  bearing,
  distance,
  encloses,
  minus,
  offset,
  plus,
  shortTurn,
  type Point,
} from '../table/geometry';
import type { Grip, Hand } from '../table/gestures';
import type { Ground } from '../table/ground';
import { awayFrom, figureAt, halfOf, keyOf, standOf } from '../table/pieces';
import { aimsAtStand, aimsOf, turnedOn } from './aims';
import type { UnitControls } from './controls.svelte';
import { aimDeed, targetsOf } from './deeds/choosing';
import type { Playback } from './playback.svelte';

export const KNOB_RADIUS = 0.36;
const TURN_NOTCH = 5;

/** What taps and drags on the table mean to a player who is giving orders. */
export class OrderingHand implements Hand {
  /** The figure under the mouse. */
  hovered = $state.raw<FigureView | undefined>();
  /** The bare spot that was pressed last, to be told what lies there. */
  pressed = $state.raw<Point | null>(null);
  readonly #setting: () => { brief: Brief; ground: Ground };
  readonly #controls: UnitControls;
  readonly #playback: Playback;

  constructor(
    controls: UnitControls,
    playback: Playback,
    setting: () => { brief: Brief; ground: Ground },
  ) {
    this.#setting = setting;
    this.#controls = controls;
    this.#playback = playback;
  }

  /** Where the knob that turns the pinned stand is. A charge has none: its facing is fixed. */
  get knob(): Point | null {
    const { held, drafting } = this.#controls;
    if (!held || !drafting.pinned || !drafting.ghost || drafting.verdict?.charge) return null;
    return offset(drafting.ghost, [0, halfOf(held.stand, this.#playback.scene) + 1.3]);
  }

  get meaning(): string {
    const { unit, drafting } = this.#controls;
    return [this.#playback.behind, unit, drafting.pinned && drafting.pointing?.at].join();
  }

  hover(at: Point | null): void {
    const controls = this.#controls;
    this.hovered = at ? figureAt(this.#playback.pieces, at, 0) : undefined;
    if (controls.drafting.pinned) return;
    if (at && this.#meansPlacing(at, this.hovered)) controls.point(at, null, false);
    else controls.drafting.set(null);
  }

  tap(at: Point, slop: number): void {
    const [controls, playback] = [this.#controls, this.#playback];
    this.pressed = null;
    if (playback.behind) return playback.skip();
    if (controls.deed) {
      const target = this.#targetAt(at, slop);
      return target && aimDeed(controls, target);
    }
    if (this.#onGhost(at, 0)) return void controls.confirm();
    // With a stand in hand, a near miss is more likely a place to put it.
    const figure = figureAt(playback.pieces, at, controls.held ? slop / 3 : slop);
    const { options, attack } = controls;
    if (figure && options && aimsAtStand(options, figure))
      void controls.aim(turnedOn(figure, aimsOf(attack), options));
    else if (this.#meansPlacing(at, figure)) controls.point(at, null, true);
    else if (figure) void controls.select(figure.unit, this.#pickedBy(figure));
    else {
      this.pressed = at;
      void controls.select(options ? controls.unit : null);
    }
  }

  grab(at: Point, slop: number): Grip | null {
    const [controls, knob] = [this.#controls, this.knob];
    const { ghost } = controls.drafting;
    if (ghost && knob && distance(at, knob) <= KNOB_RADIUS + slop) return this.#turning(ghost.at);
    if (ghost && this.#onGhost(at, slop)) return this.#shifting(ghost, at);
    const figure = figureAt(this.#playback.pieces, at, slop);
    if (figure?.status === 'steady' && controls.ready.includes(figure.unit))
      return this.#carrying(figure, at);
    // From a spot in the pale area, a drag puts the stand there and points the way to face.
    const { mover, drafting } = controls;
    const isPale = mover && !mover.engaged && !drafting.pinned && encloses(mover.area, at);
    return isPale ? this.#turning(at) : null;
  }

  /** A deed on gates means a gate even with somebody in it. A spell means any of a unit who will do. */
  #targetAt(at: Point, slop: number): Target | undefined {
    const [{ brief, ground }, { scene, pieces }] = [this.#setting(), this.#playback];
    const does = brief.lore.abilities[this.#controls.deed?.ability ?? -1]?.deed?.does;
    const gate = scene.standing.gates?.find((it) => ground.areasAt(at, slop).includes(it.area));
    const figure = figureAt(pieces, at, slop);
    if (!figure || (gate && (does === 'break' || does === 'open')))
      return gate && { area: gate.area };
    const isComrade = (it: Target): boolean =>
      'figure' in it && scene.figures[it.figure]?.unit === figure.unit;
    const comrade =
      does === 'bless' || does === 'curse' ? targetsOf(this.#controls).find(isComrade) : undefined;
    return comrade ?? { figure: figure.id };
  }

  #meansPlacing(at: Point, figure: FigureView | undefined): boolean {
    const { held, deploying, unit } = this.#controls;
    if (!held || !figure || deploying) return held !== null;
    if (this.#controls.placing) return false;
    const { units } = this.#playback.scene;
    const enemy = unit !== null && units[figure.unit]?.side !== units[unit]?.side;
    // In the middle of an activation no other friend can be picked, so he is a place to go to.
    if (!enemy) return figure.unit !== unit && !!this.#controls.options?.activation?.taken;
    // A far enemy is there to be looked at; a near one, to be charged.
    const near = distance(at, held.pose.at) <= 2 * (this.#controls.mover?.speed ?? 0) + 2;
    return near && !aimsAtStand(this.#controls.options, figure);
  }

  #onGhost(at: Point, slop: number): boolean {
    const { held, drafting } = this.#controls;
    if (!held || !drafting.pinned || !drafting.ghost) return false;
    const half = halfOf(held.stand, this.#playback.scene);
    return awayFrom({ id: held.stand, pose: drafting.ghost, half }, at) <= slop;
  }

  /** An attached leader is picked up with his tray. */
  #moverOf(figure: FigureView): StandId {
    const attached = this.#playback.scene.units[figure.unit]?.attached === figure.id;
    return attached ? { tray: figure.unit } : standOf(figure);
  }

  #isHeldAlone({ id }: FigureView): boolean {
    const stand = this.#controls.mover?.stand;
    return !!stand && 'base' in stand && stand.base === id;
  }

  /** In a unit that is selected, a press takes a skirmisher off his tray, and another puts him back. */
  #pickedBy(figure: FigureView): StandId {
    const alone = { base: figure.id };
    const mayLeave = this.#controls.options?.movers.some((it) => keyOf(it.stand) === keyOf(alone));
    return mayLeave && !this.#isHeldAlone(figure) ? alone : this.#moverOf(figure);
  }

  /** The facing from one point to another, in notches from the held stand's own. */
  #facing(at: Point, towards: Point): number {
    const own = this.#controls.held?.pose.facing ?? 0;
    return own + Math.round(shortTurn(own, bearing(at, towards)) / TURN_NOTCH) * TURN_NOTCH;
  }

  #turning(at: Point): Grip {
    const move = (to: Point): void => this.#controls.point(at, this.#facing(at, to), true);
    return { move, drop: () => {}, cancel: () => {} };
  }

  #shifting(ghost: Pose, from: Point): Grip {
    const facing = this.#controls.drafting.pointing?.facing ?? null;
    const move = (to: Point): void =>
      this.#controls.point(plus(ghost.at, minus(to, from)), facing, true);
    return { move, drop: () => {}, cancel: () => {} };
  }

  /** Dropping gives the order at once, unless the player should first see why not, or its price. */
  #carrying(figure: FigureView, from: Point): Grip {
    const controls = this.#controls;
    const stand = this.#isHeldAlone(figure) ? { base: figure.id } : this.#moverOf(figure);
    const selected = controls.select(figure.unit, stand);
    let [last, towards]: [Point, Point | null] = [from, null];
    const hold = (pinned: boolean): void => {
      const { held } = controls;
      if (!held || keyOf(held.stand) !== keyOf(stand)) return;
      const at = plus(held.pose.at, minus(last, from));
      controls.point(at, towards && this.#facing(at, towards), pinned);
    };
    const drop = async (): Promise<void> => {
      await selected;
      hold(true);
      const verdict = await controls.drafting.settled();
      // To overshoot is to go all the way, unless it was meant for a charge.
      const isOvershot =
        verdict?.refusal?.code === 'too-far' && !figureAt(this.#playback.pieces, last, 1);
      const meant =
        (!verdict?.refusal || isOvershot) && verdict?.strays.length === 0 && !verdict.parting_blow;
      if (meant && (towards || (verdict.cost ?? 0) > 0)) await controls.confirm();
    };
    return {
      move: (to) => {
        last = to;
        hold(false);
      },
      face: (to) => {
        towards = to;
        hold(false);
      },
      drop: () => void drop(),
      cancel: () => controls.drafting.set(null),
    };
  }
}
